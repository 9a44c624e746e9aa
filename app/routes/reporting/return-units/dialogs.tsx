import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/reporting/returns/endpoints.ts";
import { words } from "../return-list/words.ts";
import { messages } from "./messages.ts";

export const NO_DIALOG = { dialog: undefined, excuse: undefined };

type Props = { task: ReturnTaskSummary; rows: readonly ReturnSummary[]; choices: InstitutionChoices | null };

export function Dialogs({ task, rows, choices }: Props): ReactElement | null {
  const t = useT();
  const address = useAddress();
  const [search] = useSearchParams();
  const closeTo = address(NO_DIALOG);
  const excused = rows.find(({ id }) => id === search.get("excuse"));

  if (excused) {
    const title = t(messages.excuse);
    return (
      <ConfirmDialog title={title} action={title} intent="excuse" hidden={{ id: excused.id }} closeTo={closeTo}>
        <p>{t(messages.excuseWarning, { unit: excused.unitName })}</p>
      </ConfirmDialog>
    );
  }
  if (search.get("dialog") === "remove") {
    const title = t(messages.remove);
    return (
      <ConfirmDialog title={title} action={title} intent="remove" hidden={{ id: task.id }} closeTo={closeTo}>
        <p>{t(messages.removeWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (!choices) return null;
  return (
    <Dialog title={t(messages.edit)} closeTo={closeTo} isWide>
      <PostForm intent="change" hidden={{ id: task.id }} className="space-y-4">
        <SeenVersion version={task.version} />
        <TextField name="title" label={t(words.name)} defaultValue={task.title} autoFocus />
        <TextField name="dueOn" type="date" label={t(words.dueOn)} defaultValue={task.dueOn} className="max-w-56" />
        {choices.options.length > 0 && (
          <InstitutionField name="unitIds" label={t(messages.addUnits)} choices={choices} isMultiple />
        )}
        <TextArea name="note" label={t(words.note)} defaultValue={task.note} rows={2} isOptional />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
        <Link to={address({ dialog: "remove" })} preventScrollReset className="link inline-block text-sm">
          {t(messages.remove)}
        </Link>
      </PostForm>
    </Dialog>
  );
}
