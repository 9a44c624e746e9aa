import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { useT } from "#app/components/words.ts";
import { PostForm } from "#app/forms/post-form.tsx";
import type { TaskStatus } from "#contract/oversight/tasks/values.ts";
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
