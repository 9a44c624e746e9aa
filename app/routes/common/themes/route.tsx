import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { Card } from "#app/components/card.tsx";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { kindNames, reviewWords } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { submit } from "#app/forms/submit.server.ts";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { DEFAULT_THEME, type Theme } from "#contract/common/site-settings/values.ts";
import { api } from "#contract/index.ts";
import { SettingsPage, settingsWords } from "../site-settings/settings-page.tsx";
import { messages } from "./messages.ts";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";
export { clientAction, shouldRevalidate } from "#app/forms/enhance.ts";

export const meta = titled(settingsWords.themes);

const HERE = "/setSystem/themes";

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Theme[]>> {
  const { services } = await guard(args);
  return json(await services.call(api.site.listThemes, {}));
}

export async function action(args: ActionFunctionArgs): Promise<Response> {
  const context = await guard(args);
  return submit(context, {
    add: callIntent(context, api.site.addTheme, settingsWords.saved),
    edit: callIntent(context, api.site.updateTheme, settingsWords.saved),
    remove: callIntent(context, api.site.removeTheme, settingsWords.removed),
  });
}

export default function Themes(): ReactElement {
  const t = useT();
  const themes = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  const toEdit = themes.find(({ host }) => host === search.get("edit"));
  const toRemove = themes.find(({ host }) => host && host === search.get("remove"));
  const actions = ({ host }: Theme): ReactElement => (
    <div className="cluster">
      <Link to={`/setSystem/themes?edit=${host}`} className="link">
        {t(settingsWords.edit)}
      </Link>
      {host && (
        <Link to={`/setSystem/themes?remove=${host}`} className="link">
          {t(settingsWords.remove)}
        </Link>
      )}
    </div>
  );
  return (
    <SettingsPage>
      <Card title={t(messages.list)} lead={t(messages.lead)}>
        <Table
          caption={t(messages.table)}
          rows={themes.map((theme) => ({ ...theme, id: theme.host }))}
          columns={[
            { heading: t(messages.host), cell: ({ host }) => host || t(messages.otherHosts) },
            { heading: t(messages.titleZh), cell: ({ titleZh }) => titleZh },
            {
              heading: t(messages.colour),
              cell: ({ colour }) => <Swatch colour={colour} />,
              className: "whitespace-nowrap",
            },
            {
              heading: t(messages.presetKind),
              cell: ({ presetKind }) => t(presetKind ? kindNames[presetKind] : reviewWords.detectKind),
            },
            { heading: t(common.actions), cell: actions },
          ]}
        />
        <Link to="/setSystem/themes?add" className="button button-primary mt-4">
          {t(messages.add)}
        </Link>
      </Card>
      {(toEdit || search.has("add")) && <ThemeDialog theme={toEdit} />}
      {toRemove && (
        <ConfirmDialog
          title={t(messages.removeTitle)}
          intent="remove"
          hidden={{ host: toRemove.host }}
          action={t(settingsWords.remove)}
          closeTo={HERE}
        >
          <p>{t(messages.removeWarning, { host: toRemove.host })}</p>
        </ConfirmDialog>
      )}
    </SettingsPage>
  );
}

/** Drawn, because the Content Security Policy allows no style attribute. */
function Swatch({ colour }: { colour: string }): ReactElement {
  return (
    <>
      <svg aria-hidden="true" viewBox="0 0 1 1" className="mr-2 inline h-4 w-4 rounded">
        <rect width="1" height="1" fill={colour} />
      </svg>
      {colour}
    </>
  );
}

function ThemeDialog({ theme }: { theme: Theme | undefined }): ReactElement {
  const t = useT();
  const kinds = useOptions()(DOCUMENT_KINDS, kindNames);
  const { titleZh, titleEn, colour, presetKind } = theme ?? DEFAULT_THEME;
  return (
    <Dialog title={t(theme ? messages.editTitle : messages.add)} closeTo={HERE}>
      <PostForm intent={theme ? "edit" : "add"} hidden={theme && { host: theme.host }} className="space-y-3">
        {!theme && <TextField name="host" label={t(messages.host)} hint={t(messages.hostHint)} autoFocus />}
        <TextField name="titleZh" label={t(messages.titleZh)} defaultValue={titleZh} autoFocus={Boolean(theme)} />
        <TextField name="titleEn" label={t(messages.titleEn)} defaultValue={titleEn} />
        <TextField
          name="colour"
          type="color"
          label={t(messages.colour)}
          hint={t(messages.colourHint)}
          defaultValue={colour}
        />
        <Select
          name="presetKind"
          label={t(messages.presetKind)}
          options={[{ value: "", label: t(reviewWords.detectKind) }, ...kinds]}
          defaultValue={presetKind ?? ""}
        />
        <DialogActions action={t(common.save)} closeTo={HERE} />
      </PostForm>
    </Dialog>
  );
}
