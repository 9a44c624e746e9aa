import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { RiskBadge } from "#app/components/badge.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { workOrderLink } from "#contract/oversight/work-orders/values.ts";
import type { CountedClause } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { findingLink } from "#contract/review/documents/values.ts";
import { messages } from "./messages.ts";

export function ClauseTable({ rows }: { rows: readonly CountedClause[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.findings)}
      rows={rows}
      columns={[
        {
          heading: t(messages.clause),
          className: "w-1/2 min-w-64",
          cell: ({ location, quote, citation }) => (
            <div lang="zh-CN">
              <p className="font-normal">
                <b className="mr-2">{location}</b>
                {quote}
              </p>
              <p className="font-normal text-slate-600">{citation}</p>
            </div>
          ),
        },
        {
          heading: t(messages.measure),
          className: "min-w-40",
          cell: ({ title, unit }) => (
            <>
              <p>{title}</p>
              <p className="text-slate-600">{unit}</p>
            </>
          ),
        },
        { heading: t(messages.risk), cell: ({ risk }) => <RiskBadge risk={risk} /> },
        {
          heading: t(messages.decision),
          className: "min-w-32",
          cell: ({ decision, decidedBy }) => (
            <>
              <p>{t(decisionNames[decision])}</p>
              <p className="text-slate-600">{decidedBy}</p>
            </>
          ),
        },
        { heading: t(messages.evidence), className: "min-w-28", cell: (row) => <Evidence {...row} /> },
      ]}
    />
  );
}

function Evidence({ finding, orderId }: CountedClause): ReactElement {
  const t = useT();
  if (!finding && !orderId) return <span className="text-slate-600">{t(messages.heldAbove)}</span>;
  return (
    <>
      {finding && (
        <Link to={findingLink(finding, finding.id)} className="link block py-0.5">
          {t(messages.openFinding)}
        </Link>
      )}
      {orderId && (
        <Link to={workOrderLink(orderId)} className="link block py-0.5">
          {t(messages.openOrder)}
        </Link>
      )}
    </>
  );
}
