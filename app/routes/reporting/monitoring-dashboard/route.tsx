import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { guard } from "#app/auth/guard.server.ts";
import { EmptyState } from "#app/components/empty-state.tsx";
import { IndexPeriodFields } from "#app/components/fairness-index/index-filters.tsx";
import { OpeningNote } from "#app/components/opening-note.tsx";
import { Page } from "#app/components/page.tsx";
import { titled, useT } from "#app/components/words.ts";
import { FilterForm } from "#app/forms/filter-form.tsx";
import { readIn } from "#contract/reporting/measure-counts/values.ts";
import { ByCategory, ByFindingRisk, ByStandard } from "./by-finding.tsx";
import { ByIndustry, ByLevel, ByRegion, ByRisk, BySource, Trend } from "./by-measure.tsx";
import { ClassicCases } from "./classic-cases.tsx";
import { Headline } from "./headline.tsx";
import { IndexSection } from "./index-summary.tsx";
import { type Dashboard, loadDashboard } from "./load.server.ts";
import { messages } from "./messages.ts";
import { addressOf, type ListLink, viewName } from "./names.ts";
import { RegionSelect } from "./region-select.tsx";

export { ProblemPage as ErrorBoundary } from "#app/components/problem-page.tsx";

export const meta = titled(messages.title);

export async function loader(args: LoaderFunctionArgs): Promise<TypedResponse<Dashboard>> {
  return json(await loadDashboard(await guard(args)));
}

export default function Home(): ReactElement {
  const t = useT();
  const data = useLoaderData<typeof loader>();
  const { overview, filters, trend, analysis, sources } = data;
  const link: ListLink = (which) => addressOf("/home/documents", { ...filters, ...which });
  const within = (region: string): string => addressOf("/home", { ...filters, region });
  const shared = { link, read: readIn(overview.tally) };
  const hasRegions = analysis.byRegion.length > 1;
  return (
    <div id="dashboard" tabIndex={-1} className="relative scroll-mt-24 outline-none">
      <div className="items-start justify-between xl:flex">
        <div className="min-w-0 xl:mr-6">
          <Page title={t(messages.title)} lead={`${viewName(t, overview)} · ${t(messages.scope)}`} />
        </div>
        <div className="shrink-0">
          <Filters {...data} />
        </div>
      </div>
      <OpeningNote year={overview.year} years={data.years} />
      <div className="space-y-4">
        {overview.tally.measures + overview.tally.checked > 0 ? (
          <Headline {...overview} link={link} />
        ) : (
          <div className="card">
            <EmptyState icon="gauge" title={t(messages.nothingYet)}>
              <p>{t(messages.nothingYetAdvice)}</p>
              <Link to="/increment" className="button button-primary mt-4">
                {t(messages.startReview)}
              </Link>
            </EmptyState>
          </div>
        )}
        {shared.read > 0 ? (
          <>
            <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-6">
              <Trend rows={trend} link={link} className="xl:col-span-4" />
              <ByRisk rows={data.byRisk} {...shared} className="xl:col-span-2" />
              <ByCategory rows={data.byCategory} {...shared} className="xl:col-span-3" />
              <ByFindingRisk rows={data.byFindingRisk} {...shared} className="xl:col-span-3" />
            </div>
            <div className="grid gap-4 md:grid-cols-2">
              <ByIndustry rows={data.byIndustry} {...shared} className={hasRegions ? "" : "md:col-span-2"} />
              {hasRegions && <ByRegion rows={analysis.byRegion} within={within} {...shared} />}
              <BySource rows={sources.bySource} {...shared} />
              <ByLevel rows={sources.byLevel} {...shared} />
            </div>
            <ByStandard rows={analysis.byStandard} {...shared} />
          </>
        ) : (
          trend.some(({ read }) => read > 0) && <Trend rows={trend} link={link} />
        )}
        <IndexSection {...data.index} />
        <ClassicCases cases={data.classicCases} />
        <p className="text-sm text-slate-600">{t(messages.method)}</p>
      </div>
    </div>
  );
}

function Filters({ overview, errors, years }: Pick<Dashboard, "overview" | "errors" | "years">): ReactElement {
  const t = useT();
  return (
    <FilterForm list="dashboard" errors={errors} isFiltered={false}>
      <RegionSelect choices={overview.choices} errors={errors} everywhere={t(messages.allRegions)} />
      <IndexPeriodFields years={years} period={overview} />
    </FilterForm>
  );
}
