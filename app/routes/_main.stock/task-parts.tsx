/** What the list of tasks and a task's own screen both say of it. */
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useSay } from "#app/components/words.ts";
import type { TaskCounts, TaskScope } from "#contract/endpoints/tasks.ts";
import { documentTypeNames } from "#contract/values/particulars.ts";
import { type TaskStatus, taskStatusNames } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";

export function TaskStatusBadge({ status }: { status: TaskStatus }): ReactElement {
  return <Badge tone={status === "running" ? "brand" : "plain"}>{useSay()(taskStatusNames[status])}</Badge>;
}

export function ScopeLine({ scope }: { scope: TaskScope }): ReactElement {
  const say = useSay();
  const { regions, periodFrom: from, periodTo: to, documentTypes } = scope;
  const period =
    from && to
      ? say(messages.between, { from, to })
      : from
        ? say(messages.since, { from })
        : to && say(messages.until, { to });
  const types = documentTypes.map((type) => say(documentTypeNames[type]));
  return <span>{[...regions, period, ...types].filter(Boolean).join(" · ") || say(messages.anyScope)}</span>;
}

export function ProgressBar({ counts: { received, waiting } }: { counts: TaskCounts }): ReactElement {
  const say = useSay();
  if (received === 0) return <p className="text-slate-600">{say(messages.noDocuments)}</p>;
  const done = received - waiting;
  return (
    <label className="block">
      {say(messages.handled, { done, received })}
      <progress max={received} value={done} className="mt-1 block h-3 w-full" />
    </label>
  );
}
