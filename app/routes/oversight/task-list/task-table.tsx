import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { TaskSummary } from "#contract/oversight/tasks/endpoints.ts";
import { ITEM_STATES, itemStateNames, taskLink } from "#contract/oversight/tasks/values.ts";
import { messages } from "./messages.ts";
import { ProgressBar, ScopeLine, TaskStatusBadge } from "./task-parts.tsx";

export function TaskTable({ rows }: { rows: readonly TaskSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.taskTable)}
      rows={rows}
      columns={[
        {
          heading: t(messages.name),
          className: "w-2/5 min-w-56",
          cell: (task) => (
            <>
              <Link to={taskLink(task.id)} className="font-medium text-brand hover:underline">
                {task.name}
              </Link>
              <p className="text-slate-600">
                <ScopeLine scope={task} />
              </p>
            </>
          ),
        },
        { heading: t(messages.status), cell: ({ status }) => <TaskStatusBadge status={status} /> },
        { heading: t(messages.progress), cell: (task) => <Progress task={task} />, className: "min-w-56" },
        {
          heading: t(messages.createdAt),
          className: "whitespace-nowrap",
          cell: ({ createdAt, ownerName }) => (
            <>
              {minuteOf(createdAt)}
              <p className="text-slate-600">{ownerName}</p>
            </>
          ),
        },
      ]}
    />
  );
}

function Progress({ task: { id, counts, canManage } }: { task: TaskSummary }): ReactElement {
  const t = useT();
  return (
    <>
      <ProgressBar counts={counts} />
      {ITEM_STATES.filter((state) => counts[state] > 0).map((state) => (
        <Link key={state} to={`${taskLink(id)}&tab=documents&state=${state}`} className="link mr-3 inline-block py-1">
          {t(itemStateNames[state])} {counts[state]}
        </Link>
      ))}
      {!canManage && <p className="text-slate-600">{t(messages.assignedOnly)}</p>}
    </>
  );
}
