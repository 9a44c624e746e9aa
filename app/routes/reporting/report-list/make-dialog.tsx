import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { messages } from "./messages.ts";

/** `existing` counts the reports that the chosen task already has. */
export type Making = { taskId: string; tasks: { id: string; name: string }[]; existing: number };

export function MakeDialog({ taskId, tasks, existing }: Making): ReactElement {
  const t = useT();
  const closeTo = useAddress()({ task: undefined });
  const options = [
    { value: "", label: t(common.choose) },
    ...tasks.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Dialog title={t(messages.make)} closeTo={closeTo}>
      {tasks.length === 0 ? (
        <p>
          {t(messages.noTasks)}{" "}
          <Link to="/stock" className="link">
            {t(messages.toTasks)}
          </Link>
        </p>
      ) : (
        <PostForm intent="make" className="space-y-3">
          <Select
            name="taskId"
            label={t(messages.task)}
            hint={t(messages.taskHint)}
            options={options}
            defaultValue={taskId}
            autoFocus
          />
          {existing > 0 && (
            <Link to={`/reports?taskId=${taskId}`} className="link block text-sm">
              {t(messages.existing, { count: existing })}
            </Link>
          )}
          <DialogActions action={t(messages.makeNow)} closeTo={closeTo} />
        </PostForm>
      )}
    </Dialog>
  );
}
