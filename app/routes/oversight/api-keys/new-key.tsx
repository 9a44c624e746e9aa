import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Announcement } from "#app/components/announcement.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Page } from "#app/components/page.tsx";
import { useT } from "#app/components/words.ts";
import { Choices } from "#app/forms/choices.tsx";
import { TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { KEY_SCOPES, keyScopeNames } from "#contract/identity/api-keys/values.ts";
import { messages } from "./messages.ts";

export type MadeKey = { name: string; secret: string };

export function NewKeyDialog({ closeTo }: { closeTo: string }): ReactElement {
  const t = useT();
  const optionsOf = useOptions();
  return (
    <Dialog title={t(messages.add)} closeTo={closeTo}>
      <PostForm intent="make" className="space-y-4">
        <TextField name="name" label={t(messages.name)} hint={t(messages.nameHint)} autoComplete="off" autoFocus />
        <TextField name="userName" label={t(messages.userName)} hint={t(messages.userNameHint)} autoComplete="off" />
        <Choices name="scope" label={t(messages.scope)} options={optionsOf(KEY_SCOPES, keyScopeNames)} />
        <TextField
          name="expiresOn"
          type="date"
          label={t(messages.expiresOn)}
          hint={t(messages.expiresHint)}
          isOptional
        />
        <DialogActions action={t(messages.make)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  );
}

export function SecretPage({ name, secret, next }: MadeKey & { next: string }): ReactElement {
  const t = useT();
  return (
    <Page title={t(messages.made)}>
      <Announcement tone="done" occasion={secret} className="mb-4">
        <p className="font-bold">{t(messages.once)}</p>
        <p>{t(messages.advice)}</p>
      </Announcement>
      <div className="card space-y-3 p-5">
        <h2 className="font-bold">{name}</h2>
        <p>
          <code className="select-all break-all text-base">{secret}</code>
        </p>
        <p className="text-slate-600">
          {t(messages.header)} <code>Authorization: Bearer …</code>
        </p>
        <Link to={next} className="button button-primary">
          {t(messages.done)}
        </Link>
      </div>
    </Page>
  );
}
