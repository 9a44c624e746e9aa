import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import type { IndexChoices } from "#app/components/fairness-index/index-filters.tsx";
import { indexReportStateNames, indexWords } from "#app/components/fairness-index/words.ts";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useT } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PeriodFields } from "#app/forms/period-fields.tsx";
import { dayOf } from "#contract/common/calendar.ts";
import { periodWording } from "#contract/common/periods.ts";
import { INDEX_REPORT_STATES, indexReportLink } from "#contract/reporting/fairness-index/values.ts";
import type { IndexReportSummary } from "#contract/reporting/index-reports/endpoints.ts";
import { messages } from "./messages.ts";

export type Listing = IndexChoices & {
  records: IndexReportSummary[];
  total: number;
  pageNum: number;
  isFiltered: boolean;
};

export function ReportList({ records, total, pageNum, years, errors, isFiltered }: Listing): ReactElement {
  const t = useT();
  const states = [{ value: "", label: t(common.all) }, ...useOptions()(INDEX_REPORT_STATES, indexReportStateNames)];
  const isNarrowed = isFiltered || total > 0;
  return (
    <ListSection id="reports" title={t(messages.reports)}>
      <FilterForm list="reports" errors={errors} isFiltered={isFiltered}>
        <TextField name="keyword" type="search" label={t(messages.keyword)} className="w-48" />
        <PeriodFields years={years} />
        <Select name="state" label={t(messages.state)} options={states} />
      </FilterForm>
      {records.length > 0 ? (
        <ReportTable rows={records} />
      ) : (
        <EmptyState title={t(isNarrowed ? messages.noMatch : messages.noneYet)}>
          {t(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
        </EmptyState>
      )}
      <Paging list="reports" total={total} pageNum={pageNum} />
    </ListSection>
  );
}

function ReportTable({ rows }: { rows: readonly IndexReportSummary[] }): ReactElement {
  const t = useT();
  return (
    <Table
      caption={t(messages.reportTable)}
      rows={rows}
      columns={[
        {
          heading: t(messages.report),
          className: "w-2/5 min-w-56",
          cell: ({ id, title, region, issuer }) => (
            <>
              <Link id={`title-${id}`} to={indexReportLink(id)} className="font-medium text-brand hover:underline">
                {title}
              </Link>
              <p className="text-slate-600">
                {region} · {issuer}
              </p>
            </>
          ),
        },
        {
          heading: t(indexWords.period),
          className: "whitespace-nowrap",
          cell: ({ period }) => t(periodWording(period)),
        },
        {
          heading: t(indexWords.score),
          cell: ({ score, state }) =>
            score?.toFixed(1) ?? (
              <span className="text-slate-600">{t(state === "draft" ? messages.unfixed : indexWords.unranked)}</span>
            ),
        },
        {
          heading: t(messages.state),
          cell: ({ state }) => (
            <Badge tone={state === "published" ? "strong" : "plain"}>{t(indexReportStateNames[state])}</Badge>
          ),
        },
        {
          heading: t(messages.publishedOn),
          className: "whitespace-nowrap",
          cell: ({ publishedAt }) => (publishedAt ? dayOf(publishedAt) : "—"),
        },
        {
          heading: t(messages.export),
          cell: ({ id }) => (
            <a href={`/download/indexReport?id=${id}`} aria-describedby={`title-${id}`} className="link">
              PDF
            </a>
          ),
        },
      ]}
    />
  );
}
