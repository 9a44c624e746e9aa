import type { ReactElement } from "react";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { FindingCounts } from "#app/components/finding-counts.tsx";
import { Link } from "#app/components/link.tsx";
import { reviewWords, stageNames } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { CountedMeasure } from "#contract/endpoints/monitoring.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { documentLink } from "#contract/values/documents.ts";
import { messages } from "./messages.ts";

export function MeasureTable({ rows }: { rows: readonly CountedMeasure[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.title)}
      rows={rows}
      columns={[
        {
          heading: say(messages.measure),
          className: "min-w-56",
          cell: ({ id, title, number }) => (
            <>
              <Link to={documentLink(id)} className="link font-medium">
                {title}
              </Link>
              {number && <p className="text-slate-600">{number}</p>}
            </>
          ),
        },
        { heading: say(messages.unit), className: "min-w-32", cell: ({ unit }) => unit },
        {
          heading: say(messages.received),
          className: "whitespace-nowrap",
          cell: ({ receivedAt }) => dayOf(receivedAt),
        },
        { heading: say(reviewWords.stage), cell: ({ stage }) => <Badge>{say(stageNames[stage])}</Badge> },
        {
          heading: say(messages.risk),
          cell: ({ risk, state }) => (
            <>
              {risk && risk !== "unread" && <RiskBadge risk={risk} />}{" "}
              {state !== "reviewed" && <StatusBadge status={state === "pending" ? "queued" : state} />}
            </>
          ),
        },
        {
          heading: say(messages.findings),
          className: "whitespace-nowrap",
          cell: ({ id, findings, faults }) => (
            <>
              <FindingCounts id={id} counts={findings} />
              {faults > 0 && <p className="text-slate-600">{say(messages.faults, { faults })}</p>}
            </>
          ),
        },
      ]}
    />
  );
}
