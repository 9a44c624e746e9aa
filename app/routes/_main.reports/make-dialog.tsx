import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Dialog, DialogActions } from "#app/components/dialog.tsx";
import { Link } from "#app/components/link.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import { messages } from "./messages.ts";

/** `existing` counts the reports that the chosen task already has. */
export type Making = { taskId: string; tasks: { id: string; name: string }[]; existing: number };

export function MakeDialog({ taskId, tasks, existing }: Making): ReactElement {
  const say = useSay();
  const closeTo = useAddress()({ task: undefined });
  const options = [
    { value: "", label: say(common.choose) },
    ...tasks.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Dialog title={say(messages.make)} closeTo={closeTo}>
      {tasks.length === 0 ? (
        <p>
          {say(messages.noTasks)}{" "}
          <Link to="/stock" className="link">
            {say(messages.toTasks)}
          </Link>
        </p>
      ) : (
        <PostForm intent="make" className="space-y-3">
          <Select
            name="taskId"
            label={say(messages.task)}
            hint={say(messages.taskHint)}
            options={options}
            defaultValue={taskId}
            autoFocus
          />
          {existing > 0 && (
            <Link to={`/reports?taskId=${taskId}`} className="link block text-sm">
              {say(messages.existing, { count: existing })}
            </Link>
          )}
          <DialogActions action={say(messages.makeNow)} closeTo={closeTo} />
        </PostForm>
      )}
    </Dialog>
  );
}
