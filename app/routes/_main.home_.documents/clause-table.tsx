import type { ReactElement } from "react";
import { RiskBadge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { CountedClause } from "#contract/endpoints/monitoring.ts";
import { documentLink } from "#contract/values/documents.ts";
import { workOrderLink } from "#contract/values/work-orders.ts";
import { findingAnchor } from "../_main.detail/view.ts";
import { messages } from "./messages.ts";

export function ClauseTable({ rows }: { rows: readonly CountedClause[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.findings)}
      rows={rows}
      columns={[
        {
          heading: say(messages.clause),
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
          heading: say(messages.measure),
          className: "min-w-40",
          cell: ({ title, unit }) => (
            <>
              <p>{title}</p>
              <p className="text-slate-600">{unit}</p>
            </>
          ),
        },
        { heading: say(messages.risk), cell: ({ risk }) => <RiskBadge risk={risk} /> },
        {
          heading: say(messages.decision),
          className: "min-w-32",
          cell: ({ decision, decidedBy }) => (
            <>
              <p>{say(decisionNames[decision])}</p>
              <p className="text-slate-600">{decidedBy}</p>
            </>
          ),
        },
        { heading: say(messages.evidence), className: "min-w-28", cell: (row) => <Evidence {...row} /> },
      ]}
    />
  );
}

function Evidence({ finding, orderId }: CountedClause): ReactElement {
  const say = useSay();
  if (!finding && !orderId) return <span className="text-slate-600">{say(messages.heldAbove)}</span>;
  return (
    <>
      {finding && (
        <Link
          to={`${documentLink(finding.documentId)}&part=${finding.part}#${findingAnchor(finding.id)}`}
          className="link block py-0.5"
        >
          {say(messages.openFinding)}
        </Link>
      )}
      {orderId && (
        <Link to={workOrderLink(orderId)} className="link block py-0.5">
          {say(messages.openOrder)}
        </Link>
      )}
    </>
  );
}
