import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useSay } from "#app/components/words.ts";
import type { Passage } from "#contract/endpoints/reports.ts";
import { dayOf, officialDate } from "#contract/values/calendar.ts";
import { taskLink } from "#contract/values/tasks.ts";
import { messages } from "./messages.ts";
import type { View } from "./view.ts";

/** The same passages that the PDF prints, beside the main figures in the user's own language. */
export function ReportText({ report }: Pick<View, "report">): ReactElement {
  const { title, number, issuer, issuedAt, passages } = report;
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_14rem] print:block">
      <MainFigures report={report} />
      <article lang="zh-CN" className="card document px-5 py-8 md:px-14 print:border-0">
        {number && <div className="text-right">{number}</div>}
        <h2 className="document-title">{title}</h2>
        {passages.map((passage, index) => (
          <Printed key={index} passage={passage} />
        ))}
        {issuedAt && (
          <div className="mr-[2em] mt-8 text-right">
            {issuer}
            <br />
            {officialDate(dayOf(issuedAt))}
          </div>
        )}
      </article>
    </div>
  );
}

function Printed({ passage }: { passage: Passage }): ReactElement {
  switch (passage.type) {
    case "table":
      return <FigureTable {...passage} />;
    case "section":
      return <h3 className="document-heading indent-[2em]">{passage.text}</h3>;
    case "item":
      return <p className="font-bold">{passage.text}</p>;
    case "flush":
      return <div>{passage.text}</div>;
    case "note":
      return <div className="mt-4 text-sm text-slate-600">{passage.text}</div>;
    case "body":
      return <p>{passage.text}</p>;
  }
}

function FigureTable({ header, rows }: Extract<Passage, { type: "table" }>): ReactElement {
  const cell = "border border-slate-400 px-2 py-1";
  return (
    <table className="table-fixed text-center tabular-nums">
      <thead>
        <tr className="bg-slate-50">
          {header.map((heading) => (
            <th key={heading} scope="col" className={cell}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...counts]) => (
          <tr key={name}>
            <th scope="row" className={`${cell} text-left font-normal`}>
              {name}
            </th>
            {counts.map((count, column) => (
              <td key={header[column + 1]}>{count}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A figure opens the task's documents only while it is what the task would count now. */
function MainFigures({ report: { figures, taskId, issuedAt, isStale } }: Pick<View, "report">): ReactElement {
  const say = useSay();
  const { counts, findings, orders } = figures;
  const inTask = (filter: string): string | null =>
    taskId && !issuedAt && !isStale ? `${taskLink(taskId)}&tab=documents${filter}#documents` : null;
  const tiles = [
    { name: messages.documents, value: counts.received, to: inTask("") },
    { name: messages.confirmed, value: findings.confirmed, to: inTask("&decision=confirmed") },
    { name: messages.suspected, value: findings.suspected, to: inTask("&decision=suspected") },
    { name: messages.orders, value: `${orders.closed} / ${orders.open + orders.answered + orders.closed}`, to: null },
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4 xl:order-last xl:grid-cols-1 print:hidden">
      {tiles.map(({ name, value, to }) => (
        <div key={name.en} className="card px-4 py-3">
          <dt className="text-sm text-slate-600">{say(name)}</dt>
          <dd className="text-2xl font-bold tabular-nums">
            {to ? (
              <Link to={to} className="link">
                {value}
              </Link>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
