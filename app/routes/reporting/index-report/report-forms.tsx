import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { IndexReport } from "#contract/reporting/index-reports/endpoints.ts";
import { messages } from "./messages.ts";

/** It shows for a published report too, so that someone whom a colleague overtook still has their text. */
export function ReportEditor({ id, version, title, advice }: IndexReport): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <PostForm intent="edit" hidden={{ id }} isMultipart className="card max-w-4xl space-y-3 p-5">
      <p className="text-sm text-slate-600">{t(messages.editHint)}</p>
      <SeenVersion version={version} />
      <TextField name="title" label={t(messages.reportTitle)} defaultValue={title} />
      <TextArea
        name="advice"
        label={t(messages.advice)}
        hint={t(messages.adviceHint)}
        defaultValue={advice}
        rows={8}
        isOptional
        lang="zh-CN"
      />
      <div className="cluster">
        <button type="submit" className="button button-primary">
          {t(common.save)}
        </button>
        <Link to={address({ dialog: "remove" })} preventScrollReset className="button">
          {t(messages.remove)}
        </Link>
      </div>
    </PostForm>
  );
}

const DIALOGS = ["publish", "withdraw", "remove"] as const;

/** `basis` comes in the address, so it is that of the page that was read, and not of the one drawn behind the dialog. */
export function ReportDialog({ id }: { id: string }): ReactElement | null {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined, basis: undefined });
  const [search] = useSearchParams();
  const dialog = DIALOGS.find((each) => each === search.get("dialog"));
  if (!dialog) return null;
  return (
    <ConfirmDialog
      title={t(messages[`${dialog}Title`])}
      intent={dialog}
      hidden={{ id, basis: search.get("basis") ?? "" }}
      action={t(messages[dialog])}
      closeTo={closeTo}
    >
      <p>{t(messages[`${dialog}Warning`])}</p>
    </ConfirmDialog>
  );
}
