import { Link, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { ConfirmDialog } from "#app/components/confirm-dialog.tsx";
import { useT } from "#app/components/words.ts";
import { Checkbox } from "#app/forms/choices.tsx";
import { PostForm } from "#app/forms/post-form.tsx";
import type { TaskStatus } from "#contract/oversight/tasks/values.ts";
import { TaskDialog } from "../task-list/task-dialog.tsx";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

const STEPS: Record<TaskStatus, { to: TaskStatus; name: "pause" | "resume" | "finish" | "reopen" }[]> = {
  running: [
    { to: "paused", name: "pause" },
    { to: "finished", name: "finish" },
  ],
  paused: [
    { to: "running", name: "resume" },
    { to: "finished", name: "finish" },
  ],
  finished: [{ to: "running", name: "reopen" }],
};

export function TaskActions({ task: { id, status }, mayReport }: Pick<View, "task" | "mayReport">): ReactElement {
  const t = useT();
  const address = useAddress();
  return (
    <>
      {status !== "finished" && (
        <Link to={address({ dialog: "edit" })} preventScrollReset className="button">
          {t(messages.edit)}
        </Link>
      )}
      {STEPS[status].map(({ to, name }) => (
        <PostForm key={name} intent="setStatus" id={name} hidden={{ id, status: to }}>
          <button type="submit" className="button">
            {t(messages[name])}
          </button>
        </PostForm>
      ))}
      <Link to={address({ dialog: "remove" })} preventScrollReset className="button">
        {t(messages.remove)}
      </Link>
      <Link to={`/ledger?id=${id}`} className="button">
        {t(messages.ledger)}
      </Link>
      {mayReport && (
        <Link to={`/reports?task=${id}`} className="button button-primary">
          {t(messages.makeReport)}
        </Link>
      )}
    </>
  );
}

export function TaskDialogs({ task }: Pick<View, "task">): ReactElement | null {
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
