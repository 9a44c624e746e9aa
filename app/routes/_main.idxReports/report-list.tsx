import type { ReactElement } from "react";
import { Badge } from "#app/components/badge.tsx";
import { EmptyState } from "#app/components/empty-state.tsx";
import type { IndexChoices } from "#app/components/fairness-index/index-filters.tsx";
import { indexReportStateNames, indexWords } from "#app/components/fairness-index/words.ts";
import { Link } from "#app/components/link.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Table } from "#app/components/table.tsx";
import { common, useSay } from "#app/components/words.ts";
import { Select, TextField } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { useOptions } from "#app/forms/options.ts";
import { PeriodFields } from "#app/forms/period-fields.tsx";
import type { IndexReportSummary } from "#contract/endpoints/index-reports.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { INDEX_REPORT_STATES, indexReportLink } from "#contract/values/fairness-index.ts";
import { periodWording } from "#contract/values/periods.ts";
import { messages } from "./messages.ts";

export type Listing = IndexChoices & {
  records: IndexReportSummary[];
  total: number;
  pageNum: number;
  isFiltered: boolean;
};

export function ReportList({ records, total, pageNum, years, errors, isFiltered }: Listing): ReactElement {
  const say = useSay();
  const states = [{ value: "", label: say(common.all) }, ...useOptions()(INDEX_REPORT_STATES, indexReportStateNames)];
  const isNarrowed = isFiltered || total > 0;
  return (
    <ListSection id="reports" title={say(messages.reports)}>
      <FilterForm list="reports" errors={errors} isFiltered={isFiltered}>
        <TextField name="keyword" type="search" label={say(messages.keyword)} className="w-48" />
        <PeriodFields years={years} />
        <Select name="state" label={say(messages.state)} options={states} />
      </FilterForm>
      {records.length > 0 ? (
        <ReportTable rows={records} />
      ) : (
        <EmptyState title={say(isNarrowed ? messages.noMatch : messages.noneYet)}>
          {say(isNarrowed ? messages.noMatchAdvice : messages.noneYetAdvice)}
        </EmptyState>
      )}
      <Paging list="reports" total={total} pageNum={pageNum} />
    </ListSection>
  );
}

function ReportTable({ rows }: { rows: readonly IndexReportSummary[] }): ReactElement {
  const say = useSay();
  return (
    <Table
      caption={say(messages.reportTable)}
      rows={rows}
      columns={[
        {
          heading: say(messages.report),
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
          heading: say(indexWords.period),
          className: "whitespace-nowrap",
          cell: ({ period }) => say(periodWording(period)),
        },
        {
          heading: say(indexWords.score),
          cell: ({ score, state }) =>
            score?.toFixed(1) ?? (
              <span className="text-slate-600">{say(state === "draft" ? messages.unfixed : indexWords.unranked)}</span>
            ),
        },
        {
          heading: say(messages.state),
          cell: ({ state }) => (
            <Badge tone={state === "published" ? "strong" : "plain"}>{say(indexReportStateNames[state])}</Badge>
          ),
        },
        {
          heading: say(messages.publishedOn),
          className: "whitespace-nowrap",
          cell: ({ publishedAt }) => (publishedAt ? dayOf(publishedAt) : "—"),
        },
        {
          heading: say(messages.export),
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
