import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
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
import type { ClauseKind } from "#contract/values/figures.ts";
import { measureRiskNames } from "../_main.home/names.ts";
import { messages } from "./messages.ts";

export function MeasureTable({ rows }: { rows: readonly CountedMeasure[] }): ReactElement {
  const say = useSay();
  const address = useAddress();
  const clausesOf = ({ measureId }: CountedMeasure, clauses?: ClauseKind): string =>
    address({ measureId, clauses, pageNum: undefined });
  return (
    <Table
      caption={say(messages.title)}
      rows={rows}
      columns={[
        {
          heading: say(messages.measure),
          className: "min-w-56",
          cell: (row) => (
            <>
              <Link to={row.isDecidedElsewhere ? clausesOf(row) : documentLink(row.id)} className="link font-medium">
                {row.title}
              </Link>
              {row.number && <p className="text-slate-600">{row.number}</p>}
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
              {risk === "questions" ? (
                <Badge>{say(measureRiskNames.questions)}</Badge>
              ) : (
                risk && risk !== "unread" && <RiskBadge risk={risk} />
              )}{" "}
              {state !== "reviewed" && <StatusBadge status={state === "pending" ? "queued" : state} />}
            </>
          ),
        },
        {
          heading: say(messages.findings),
          className: "whitespace-nowrap",
          cell: (row) => (
            <>
              <FindingCounts id={row.id} counts={row.findings} linkTo={(decision) => clausesOf(row, decision)} />
              {row.faults > 0 && (
                <Link to={clausesOf(row, "faults")} className="inline-block py-0.5 hover:underline">
                  {say(messages.faults, row)}
                </Link>
              )}
            </>
          ),
        },
      ]}
    />
  );
}
