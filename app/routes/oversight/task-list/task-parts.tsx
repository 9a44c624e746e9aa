/** What the list of tasks and a task's own screen both say of it. */
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { useT } from "#app/components/words.ts";
import type { TaskCounts, TaskScope } from "#contract/oversight/tasks/endpoints.ts";
import { type TaskStatus, taskStatusNames } from "#contract/oversight/tasks/values.ts";
import { documentTypeNames } from "#contract/review/particulars/values.ts";
import { messages } from "./messages.ts";

export function TaskStatusBadge({ status }: { status: TaskStatus }): ReactElement {
  return <Badge tone={status === "running" ? "brand" : "plain"}>{useT()(taskStatusNames[status])}</Badge>;
}

export function ScopeLine({ scope }: { scope: TaskScope }): ReactElement {
  const t = useT();
  const { regions, periodFrom: from, periodTo: to, documentTypes } = scope;
  const period =
    from && to
      ? t(messages.between, { from, to })
      : from
        ? t(messages.since, { from })
        : to && t(messages.until, { to });
  const types = documentTypes.map((type) => t(documentTypeNames[type]));
  return <span>{[...regions, period, ...types].filter(Boolean).join(" · ") || t(messages.anyScope)}</span>;
}

export function ProgressBar({ counts: { received, waiting } }: { counts: TaskCounts }): ReactElement {
  const t = useT();
  if (received === 0) return <p className="text-slate-600">{t(messages.noDocuments)}</p>;
  const done = received - waiting;
  return (
    <label className="block">
      {t(messages.handled, { done, received })}
      <progress max={received} value={done} className="mt-1 block h-3 w-full" />
    </label>
  );
}
