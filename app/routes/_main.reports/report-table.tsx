import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { Link } from "#app/components/link.tsx";
import { reportKindNames, reportStateNames } from "#app/components/report-names.ts";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useSay } from "#app/components/words.ts";
import type { ReportSummary } from "#contract/endpoints/reports.ts";
import { minuteOf } from "#contract/values/calendar.ts";
import { reportLink } from "#contract/values/reports.ts";
import { messages } from "./messages.ts";

export function ReportTable({ rows }: { rows: readonly ReportSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.reportTable)}
      rows={rows}
      columns={[
        {
          heading: say(messages.report),
          className: "w-2/5 min-w-56",
          cell: ({ id, title, kind, number, ownerName }) => (
            <>
              <Link id={`title-${id}`} to={reportLink(id)} className="font-medium text-brand hover:underline">
                {title}
              </Link>
              <p className="text-slate-600">
                {[say(reportKindNames[kind]), number, ownerName].filter(Boolean).join(" · ")}
              </p>
            </>
          ),
        },
        {
          heading: say(messages.state),
          cell: ({ issuedAt }) => (
            <Badge tone={issuedAt ? "strong" : "plain"}>{say(reportStateNames[issuedAt ? "issued" : "draft"])}</Badge>
          ),
        },
        { heading: say(messages.documents), cell: ({ figures }) => figures.counts.received },
        { heading: say(decisionNames.confirmed), cell: ({ figures }) => figures.findings.confirmed },
        { heading: say(decisionNames.suspected), cell: ({ figures }) => figures.findings.suspected },
        {
          heading: say(messages.figuresAt),
          cell: ({ figuresAt }) => minuteOf(figuresAt),
          className: "whitespace-nowrap",
        },
        {
          heading: say(messages.export),
          className: "space-x-3 whitespace-nowrap",
          cell: ({ id }) => (
            <>
              <a href={`/download/report?id=${id}&export=pdf`} aria-describedby={`title-${id}`} className="link">
                PDF
              </a>
              <a href={`/download/report?id=${id}&export=cases`} aria-describedby={`title-${id}`} className="link">
                {say(messages.cases)}
              </a>
            </>
          ),
        },
      ]}
    />
  );
}
