import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { reportKindNames, reportStateNames } from "#app/components/report-names.ts";
import { decisionNames } from "#app/components/review-names.ts";
import { Table } from "#app/components/table.tsx";
import { useT } from "#app/components/words.ts";
import { minuteOf } from "#contract/common/calendar.ts";
import type { ReportSummary } from "#contract/reporting/reports/endpoints.ts";
import { reportLink } from "#contract/reporting/reports/values.ts";
import { messages } from "./messages.ts";

export function ReportTable({ rows }: { rows: readonly ReportSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.reportTable)}
      rows={rows}
      columns={[
        {
          heading: t(messages.report),
          className: "w-2/5 min-w-56",
          cell: ({ id, title, kind, number, ownerName }) => (
            <>
              <Link id={`title-${id}`} to={reportLink(id)} className="font-medium text-brand hover:underline">
                {title}
              </Link>
              <p className="text-slate-600">
                {[t(reportKindNames[kind]), number, ownerName].filter(Boolean).join(" · ")}
              </p>
            </>
          ),
        },
        {
          heading: t(messages.state),
          cell: ({ issuedAt }) => (
            <Badge tone={issuedAt ? "strong" : "plain"}>{t(reportStateNames[issuedAt ? "issued" : "draft"])}</Badge>
          ),
        },
        { heading: t(messages.documents), cell: ({ figures }) => figures.counts.received },
        { heading: t(decisionNames.confirmed), cell: ({ figures }) => figures.findings.confirmed },
        { heading: t(decisionNames.suspected), cell: ({ figures }) => figures.findings.suspected },
        {
          heading: t(messages.figuresAt),
          cell: ({ figuresAt }) => minuteOf(figuresAt),
          className: "whitespace-nowrap",
        },
        {
          heading: t(messages.export),
          className: "space-x-3 whitespace-nowrap",
          cell: ({ id }) => (
            <>
              <a href={`/download/report?id=${id}&export=pdf`} aria-describedby={`title-${id}`} className="link">
                PDF
              </a>
              <a href={`/download/report?id=${id}&export=docx`} aria-describedby={`title-${id}`} className="link">
                .docx
              </a>
              <a href={`/download/report?id=${id}&export=cases`} aria-describedby={`title-${id}`} className="link">
                {t(messages.cases)}
              </a>
            </>
          ),
        },
      ]}
    />
  );
}
