import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useAddress } from "#app/components/address.ts";
import { Badge, RiskBadge } from "#app/components/badge.tsx";
import { FindingCounts } from "#app/components/finding-counts.tsx";
import { reviewWords, stageNames } from "#app/components/review-names.ts";
import { StatusBadge } from "#app/components/status-badge.tsx";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { ClauseKind } from "#contract/reporting/measure-counts/values.ts";
import type { CountedMeasure } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { measureRiskNames } from "../monitoring-dashboard/names.ts";
import { messages } from "./messages.ts";

export function MeasureTable({ rows }: { rows: readonly CountedMeasure[] }): ReactElement {
  const t = useT();
  const address = useAddress();
  const clausesOf = ({ measureId }: CountedMeasure, clauses?: ClauseKind): string =>
    address({ measureId, clauses, pageNum: undefined });
  return (
    <Table
      caption={t(messages.title)}
      rows={rows}
      columns={[
        {
          heading: t(messages.measure),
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
        { heading: t(messages.unit), className: "min-w-32", cell: ({ unit }) => unit },
        {
          heading: t(messages.received),
          className: "whitespace-nowrap",
          cell: ({ receivedAt }) => dayOf(receivedAt),
        },
        { heading: t(reviewWords.stage), cell: ({ stage }) => <Badge>{t(stageNames[stage])}</Badge> },
        {
          heading: t(messages.risk),
          cell: ({ risk, state }) => (
            <>
              {risk === "questions" ? (
                <Badge>{t(measureRiskNames.questions)}</Badge>
              ) : (
                risk && risk !== "unread" && <RiskBadge risk={risk} />
              )}{" "}
              {state !== "reviewed" && <StatusBadge status={state === "pending" ? "queued" : state} />}
            </>
          ),
        },
        {
          heading: t(messages.findings),
          className: "whitespace-nowrap",
          cell: (row) => (
            <>
              <FindingCounts id={row.id} counts={row.findings} linkTo={(decision) => clausesOf(row, decision)} />
              {row.faults > 0 && (
                <Link to={clausesOf(row, "faults")} className="inline-block py-0.5 hover:underline">
                  {t(messages.faults, row)}
                </Link>
              )}
            </>
          ),
        },
      ]}
    />
  );
}
