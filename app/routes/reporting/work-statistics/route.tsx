import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { z } from "zod";
import { guard } from "#app/auth/guard.server.ts";
import { addressWith, useAddress } from "#app/components/address.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { Icon } from "#app/components/icon.tsx";
import { ListSection } from "#app/components/list-section.tsx";
import { OpeningNote } from "#app/components/opening-note.tsx";
import { Page } from "#app/components/page.tsx";
import { Paging } from "#app/components/paging.tsx";
import { Tabs } from "#app/components/tabs.tsx";
import { common, titled, useT } from "#app/components/words.ts";
import { Select } from "#app/forms/field.tsx";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { type InstitutionChoices, InstitutionField } from "#app/forms/institution-field.tsx";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { PeriodFields } from "#app/forms/period-fields.tsx";
import { queryOf } from "#app/request/query.server.ts";
import { daysOfFilter, recentYears } from "#contract/common/periods.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import type { Overview } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import {
  type RuleRow,
  type StatisticsFilters,
  statisticsFilters,
  type Work,
  type WorkRow,
} from "#contract/reporting/work-statistics/endpoints.ts";
import {
  GROUPINGS,
  type Grouping,
  groupingNames,
  statisticsWords,
} from "#contract/reporting/work-statistics/values.ts";
import { RegionSelect } from "../monitoring-dashboard/region-select.tsx";
import { settleFilters } from "./filters.server.ts";
import { messages, viewNames } from "./messages.ts";
import { RuleTable } from "./rule-table.tsx";
import { WorkTable } from "./work-table.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(statisticsWords.title);

const VIEWS = [...GROUPINGS, "rule"] as const;
const pageQuery = statisticsFilters.extend({ by: z.enum(VIEWS).default("institution"), pageNum: paging.pageNum });

type View = { by: "rule"; rules: RuleRow[] } | { by: Grouping; records: WorkRow[]; total: number; all: Work };

type Data = {
  view: View;
  filters: StatisticsFilters;
  pageNum: number;
  errors: Record<string, string>;
  institutions: InstitutionChoices;
  regions: Overview["choices"];
  years: number[];
  /** What the filters come to, since a quarter alone is this year's. */
  days: { from?: string; to?: string };
};

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Data>> {
  const context = await guard(args);
  const { services } = context;
  const { query, errors } = queryOf(context, pageQuery);
  const { by, pageNum, deciders, ...asked } = query;
  const settled = await settleFilters(context, by === "rule" ? { ...asked, deciders } : asked);
  const { filters } = settled;
  const choices = await services.call(api.statistics.institutions, filters);
  return json({
    view:
      by === "rule"
        ? { by, rules: await services.call(api.statistics.rules, filters) }
        : { by, ...(await services.call(api.statistics.work, { ...filters, by, pageNum })) },
    filters,
    pageNum,
    errors: { ...errors, ...settled.errors },
    regions: settled.choices,
    institutions: institutionChoices(
      context,
      choices.map((each) => (each.depth ? each : { ...each, id: "" })),
      "",
    ),
    years: recentYears(new Date()),
    days: daysOfFilter(filters, new Date()),
  });
}

export default function Statistics(): ReactElement {
  const t = useT();
  const address = useAddress();
  const { view, filters, pageNum, errors, institutions, regions, years, days } = useLoaderData<typeof loader>();
  return (
    <Page
      title={t(statisticsWords.title)}
      lead={t(messages.lead)}
      actions={
        <a
          href={addressWith({ pathname: "/download/statistics", search: "" }, filters)}
          className="button button-primary"
        >
          <Icon name="download" />
          {t(messages.export)}
        </a>
      }
    >
      <Tabs
        label={t(messages.views)}
        tabs={VIEWS.map((by) => ({
          to: address({ by, pageNum: undefined, deciders: undefined }),
          label: t(viewNames[by]),
          isCurrent: by === view.by,
        }))}
      />
      <ListSection id="figures" title={t(viewNames[view.by])}>
        <FilterForm
          list="figures"
          errors={errors}
          isFiltered={Object.values(filters).some(Boolean)}
          keep={{ by: view.by }}
        >
          <InstitutionField name="institutionId" label={t(groupingNames.institution)} choices={institutions} isFilter />
          <RegionSelect choices={regions} errors={errors} everywhere={t(common.all)} />
          <PeriodFields years={years} year={filters.year} />
          {view.by === "rule" && (
            <Select
              name="deciders"
              label={t(messages.deciders)}
              options={[
                { value: "", label: t(messages.anyone) },
                { value: "reviewers", label: t(statisticsWords.reviewersOnly) },
              ]}
            />
          )}
        </FilterForm>
        <OpeningNote year={filters.year} years={years} />
        <p className="mb-3 text-sm text-slate-600">
          {days.from && <b className="mr-2">{`${days.from}～${days.to}`}</b>}
          {t(view.by === "rule" ? messages.rulesNote : messages.workNote)}
        </p>
        {view.by !== "rule" && (
          <>
            <WorkTable by={view.by} rows={view.records} all={view.all} filters={filters} />
            <Paging list="figures" total={view.total} pageNum={pageNum} />
          </>
        )}
        {view.by === "rule" &&
          (view.rules.length > 0 ? (
            <RuleTable rules={view.rules} filters={filters} />
          ) : (
            <EmptyState title={t(messages.noDecisions)}>{t(messages.noDecisionsAdvice)}</EmptyState>
          ))}
      </ListSection>
    </Page>
  );
}
