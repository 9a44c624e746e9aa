import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Passages, Signature } from "#app/components/passages.tsx";
import { useT } from "#app/components/words.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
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
        <Passages passages={passages} />
        {issuedAt && <Signature issuer={issuer} at={issuedAt} />}
      </article>
    </div>
  );
}

/** A figure opens the task's documents only while it is what the task would count now. */
function MainFigures({ report: { figures, taskId, issuedAt, isStale } }: Pick<View, "report">): ReactElement {
  const t = useT();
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
          <dt className="text-sm text-slate-600">{t(name)}</dt>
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
