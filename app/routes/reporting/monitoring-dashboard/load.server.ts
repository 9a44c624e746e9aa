import type { SignedInContext } from "#app/auth/guard.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { recentYears } from "#contract/common/periods.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { api } from "#contract/index.ts";
import {
  type MonitoringFilters,
  monitoringFilters,
  type Overview,
} from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import type { IndexSummary } from "./index-summary.tsx";

const { monitoring, fairnessIndex } = api;

export type Dashboard = {
  [Name in Exclude<keyof typeof monitoring, "documents" | "clauses">]: OutputOf<(typeof monitoring)[Name]>;
} & {
  filters: MonitoringFilters;
  errors: Record<string, string>;
  years: number[];
  index: IndexSummary;
};

export async function loadDashboard(context: SignedInContext): Promise<Dashboard> {
  const { call } = context.services;
  const { overview, region, errors } = await loadOverview(context);
  const filters = { region, year: overview.year, quarter: overview.quarter ?? undefined };
  // An index is of one whole region. Without one it is that of the caller's institution, and says so itself.
  const [only, another] = overview.regions;
  const ofIndex = { ...filters, region: another ? undefined : only?.value };
  const [trend, byCategory, byRisk, byFindingRisk, byIndustry, sources, analysis, classicCases, own, rank, changes] =
    await Promise.all([
      call(monitoring.trend, filters),
      call(monitoring.byCategory, filters),
      call(monitoring.byRisk, filters),
      call(monitoring.byFindingRisk, filters),
      call(monitoring.byIndustry, filters),
      call(monitoring.sources, filters),
      call(monitoring.analysis, filters),
      call(monitoring.classicCases, filters),
      call(fairnessIndex.ofRegion, ofIndex),
      call(fairnessIndex.rank, ofIndex),
      call(fairnessIndex.changes, ofIndex),
    ]);
  return {
    ...{ overview, trend, byCategory, byRisk, byFindingRisk, byIndustry, sources, analysis, classicCases },
    filters,
    errors,
    years: recentYears(new Date()),
    index: { own, rank, changes, hasReports: context.profile.menu.includes("/idxReports") },
  };
}

/** A region that is refused is named beside its field, and the page shows all that the user monitors instead. */
async function loadOverview(
  context: SignedInContext,
): Promise<{ overview: Overview; region?: string; errors: Record<string, string> }> {
  const { query, errors } = queryOf(context, monitoringFilters);
  try {
    return { overview: await context.services.call(monitoring.overview, query), region: query.region, errors };
  } catch (thrown) {
    const { region } = caughtProblem(thrown).fields ?? {};
    if (!region) throw thrown;
    const overview = await context.services.call(monitoring.overview, { ...query, region: undefined });
    return { overview, errors: { ...errors, region } };
  }
}
