import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { periodWording } from "#contract/common/periods.ts";
import type { ReturnSummary, ReturnTaskSummary } from "#contract/reporting/returns/endpoints.ts";
import { returnTaskLink, returnWords, rollUpLink, unitReturnLink } from "#contract/reporting/returns/values.ts";
import { messages } from "./messages.ts";
import { ReturnStatus, StatusCounts } from "./status.tsx";
import { words } from "./words.ts";

const NAME = "font-medium text-brand hover:underline";

export function ReceivedTable({ rows }: { rows: readonly ReturnSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(words.task)}
      rows={rows}
      columns={[
        {
          heading: t(words.task),
          className: "min-w-48",
          cell: ({ id, task }) => (
            <Link to={unitReturnLink(id)} className={NAME}>
              {task.title}
            </Link>
          ),
        },
        {
          heading: t(messages.period),
          cell: ({ task }) => t(periodWording(task)),
          className: "whitespace-nowrap",
        },
        { heading: t(messages.issuer), cell: ({ task }) => task.issuerName, className: "min-w-36" },
        { heading: t(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        { heading: t(returnWords.state), cell: (row) => <ReturnStatus {...row} /> },
      ]}
    />
  );
}

export function IssuedTable({ rows }: { rows: readonly ReturnTaskSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(words.task)}
      rows={rows}
      columns={[
        {
          heading: t(words.task),
          className: "min-w-48",
          cell: ({ id, title }) => (
            <Link id={`task-${id}`} to={returnTaskLink(id)} className={NAME}>
              {title}
            </Link>
          ),
        },
        {
          heading: t(messages.period),
          cell: (task) => t(periodWording(task)),
          className: "whitespace-nowrap",
        },
        { heading: t(words.dueOn), cell: ({ dueOn }) => dueOn, className: "whitespace-nowrap" },
        { heading: t(messages.units), cell: ({ units }) => units },
        { heading: t(messages.progress), cell: (task) => <StatusCounts {...task} />, className: "min-w-48" },
        {
          heading: t(common.actions),
          cell: ({ id }) => (
            <Link to={rollUpLink(id)} aria-describedby={`task-${id}`} className="link whitespace-nowrap">
              {t(returnWords.rollUp)}
            </Link>
          ),
        },
      ]}
    />
  );
}
