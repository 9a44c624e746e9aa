/** The task screen's dialogs, which the browser fetches when one is opened. */
import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { Select } from "#app/forms/field.tsx";
import { InstitutionField } from "#app/forms/institution-field.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import { INDUSTRIES, industryNames } from "#contract/common/industries.ts";
import { TaskDialog } from "../task-list/task-dialog.tsx";
import { messages } from "./messages.ts";
import type { DocumentsView, View } from "./view.ts";

export default function Dialogs({ task, pane }: Pick<View, "task" | "pane">): ReactElement {
  return (
    <>
      {task.canManage && <TaskDialogs task={task} />}
      {pane.tab === "documents" && <DocumentDialogs task={task} {...pane} />}
    </>
  );
}

function TaskDialogs({ task }: Pick<View, "task">): ReactElement | null {
  const t = useT();
  const closeTo = useAddress()({ dialog: undefined });
  const [search] = useSearchParams();
  const dialog = search.get("dialog");
  if (dialog === "edit") return <TaskDialog title={t(messages.editTitle)} closeTo={closeTo} task={task} />;
  if (dialog !== "remove") return null;
  return (
    <ConfirmDialog
      title={t(messages.removeTitle)}
      intent="remove"
      hidden={{ id: task.id }}
      action={t(messages.remove)}
      closeTo={closeTo}
    >
      <p className="font-medium">{task.name}</p>
      <p>{t(messages.removeWarning)}</p>
      <Checkbox name="erasesDocuments" label={t(messages.erasesDocuments)} />
    </ConfirmDialog>
  );
}

function DocumentDialogs({ task, rows, units }: Pick<View, "task"> & DocumentsView): ReactElement | null {
  const t = useT();
  const optionsOf = useOptions();
  const closeTo = useAddress()({ correct: undefined, remove: undefined });
  const [search] = useSearchParams();
  const row = rows.find(({ id }) => id === (search.get("correct") ?? search.get("remove")));
  if (!row) return null;
  const hidden = { id: task.id, itemId: row.id };
  const name = <p className="font-medium">{row.title ?? row.path}</p>;
  return search.has("correct") ? (
    <Dialog title={t(messages.correctTitle)} closeTo={closeTo}>
      <PostForm intent="correctItem" hidden={hidden} className="space-y-4">
        {name}
        <Select
          name="industry"
          label={t(messages.industry)}
          options={optionsOf(INDUSTRIES, industryNames)}
          defaultValue={row.industry}
          autoFocus
        />
        <InstitutionField
          name="unitId"
          label={t(messages.unit)}
          hint={t(messages.unitHint)}
          choices={units}
          blank={t(messages.unitUnknown)}
          defaultValue={row.unit?.id}
        />
        <DialogActions action={t(common.save)} closeTo={closeTo} />
      </PostForm>
    </Dialog>
  ) : (
    <ConfirmDialog
      title={t(messages.removeItemTitle)}
      intent="removeItem"
      hidden={hidden}
      action={t(messages.removeItem)}
      closeTo={closeTo}
    >
      {name}
      <p>{t(messages.removeItemWarning)}</p>
    </ConfirmDialog>
  );
}
