import type { ReactElement } from "react";
import { Link } from "#app/components/link.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/endpoints/returns.ts";
import { periodWording } from "#contract/values/periods.ts";
import { returnTaskLink, returnWords, rollUpLink, unitReturnLink } from "#contract/values/returns.ts";
import { messages } from "./messages.ts";
import { Standing, StandingCounts } from "./standing.tsx";
import { words } from "./words.ts";

const NAME = "font-medium text-brand hover:underline";

export function ReceivedTable({ rows }: { rows: readonly ReturnSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(words.task)}
      rows={rows}
      columns={[
        {
          heading: say(words.task),
          className: "min-w-48",
          cell: ({ id, task }) => (
            <Link to={unitReturnLink(id)} className={NAME}>
              {task.title}
            </Link>
          ),
        },
        {
          heading: say(messages.period),
          cell: ({ task }) => say(periodWording(task)),
          className: "whitespace-nowrap",
        },
        { heading: say(messages.issuer), cell: ({ task }) => task.issuerName, className: "min-w-36" },
        { heading: say(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        { heading: say(returnWords.state), cell: (row) => <Standing {...row} /> },
      ]}
    />
  );
}

export function IssuedTable({ rows }: { rows: readonly ReturnTaskSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(words.task)}
      rows={rows}
      columns={[
        {
          heading: say(words.task),
          className: "min-w-48",
          cell: ({ id, title }) => (
            <Link id={`task-${id}`} to={returnTaskLink(id)} className={NAME}>
              {title}
            </Link>
          ),
        },
        {
          heading: say(messages.period),
          cell: (task) => say(periodWording(task)),
          className: "whitespace-nowrap",
        },
        { heading: say(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        { heading: say(messages.units), cell: ({ units }) => units },
        { heading: say(messages.progress), cell: (task) => <StandingCounts {...task} />, className: "min-w-48" },
        {
          heading: say(common.actions),
          cell: ({ id }) => (
            <Link to={rollUpLink(id)} aria-describedby={`task-${id}`} className="link whitespace-nowrap">
              {say(returnWords.rollUp)}
            </Link>
          ),
        },
      ]}
    />
  );
}
