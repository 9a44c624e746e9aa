import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { common, useSay } from "#app/components/words.ts";
import { TextArea, TextField } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { SeenVersion } from "#app/forms/seen-version.tsx";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/endpoints/returns.ts";
import { type UnitChoices, UnitField } from "../_main.dataReport/unit-field.tsx";
import { words } from "../_main.dataReport/words.ts";
import { messages } from "./messages.ts";

export const NO_DIALOG = { dialog: undefined, excuse: undefined };

type Props = { task: ReturnTaskSummary; rows: readonly ReturnSummary[]; choices: UnitChoices | null };

export function Dialogs({ task, rows, choices }: Props): ReactElement | null {
  const say = useSay();
  const address = useAddress();
  const [search] = useSearchParams();
  const closeTo = address(NO_DIALOG);
  const excused = rows.find(({ id }) => id === search.get("excuse"));

  if (excused) {
    const title = say(messages.excuse);
    return (
      <ConfirmDialog title={title} action={title} intent="excuse" hidden={{ id: excused.id }} closeTo={closeTo}>
        <p>{say(messages.excuseWarning, { unit: excused.unitName })}</p>
      </ConfirmDialog>
    );
  }
  if (search.get("dialog") === "remove") {
    const title = say(messages.remove);
    return (
      <ConfirmDialog title={title} action={title} intent="remove" hidden={{ id: task.id }} closeTo={closeTo}>
        <p>{say(messages.removeWarning)}</p>
      </ConfirmDialog>
    );
  }
  if (!choices) return null;
  return (
    <Dialog title={say(messages.edit)} closeTo={closeTo} isWide>
      <PostForm intent="change" hidden={{ id: task.id }} className="space-y-4">
        <SeenVersion version={task.version} />
        <TextField name="title" label={say(words.name)} defaultValue={task.title} autoFocus />
        <TextField name="dueOn" type="date" label={say(words.dueOn)} defaultValue={task.dueOn} className="max-w-56" />
        {choices.total > 0 && <UnitField label={say(messages.addUnits)} {...choices} />}
        <TextArea name="note" label={say(words.note)} defaultValue={task.note} rows={2} isOptional />
        <DialogActions action={say(common.save)} closeTo={closeTo} />
        <Link to={address({ dialog: "remove" })} preventScrollReset className="link inline-block text-sm">
          {say(messages.remove)}
        </Link>
      </PostForm>
    </Dialog>
  );
}
