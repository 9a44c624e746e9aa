import type { ReactElement } from "react";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { TaskSummary } from "#contract/endpoints/tasks.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { ITEM_STATES, itemStateNames, taskLink } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";
import { ProgressBar, ScopeLine, TaskStatusBadge } from "./task-parts.tsx";

export function TaskTable({ rows }: { rows: readonly TaskSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.taskTable)}
      rows={rows}
      columns={[
        {
          heading: say(messages.name),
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
        { heading: say(messages.status), cell: ({ status }) => <TaskStatusBadge status={status} /> },
        { heading: say(messages.progress), cell: (task) => <Progress task={task} />, className: "min-w-56" },
        {
          heading: say(messages.createdAt),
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
  const say = useSay();
  return (
    <>
      <ProgressBar counts={counts} />
      {ITEM_STATES.filter((state) => counts[state] > 0).map((state) => (
        <Link key={state} to={`${taskLink(id)}&tab=documents&state=${state}`} className="link mr-3 inline-block py-1">
          {say(itemStateNames[state])} {counts[state]}
        </Link>
      ))}
      {!canManage && <p className="text-slate-600">{say(messages.assignedOnly)}</p>}
    </>
  );
}
