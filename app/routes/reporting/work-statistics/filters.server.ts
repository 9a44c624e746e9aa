import type { SignedInContext } from "#app/auth/guard.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { api } from "#contract/index.ts";
import type { Overview } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import type { StatisticsFilters } from "#contract/reporting/work-statistics/endpoints.ts";

type Settled = Pick<Overview, "choices"> & { filters: StatisticsFilters; errors: Record<string, string> };

/**
 * An address that names no period opens on the dashboard's year, and an empty `year` asks for all time. A region that
 * is refused is named beside its field and left out.
 */
export async function settleFilters(context: SignedInContext, asked: StatisticsFilters): Promise<Settled> {
  try {
    const { year, choices } = await context.services.call(api.statistics.opening, { region: asked.region });
    const hasPeriod = context.url.searchParams.has("year") || asked.quarter;
    return { filters: hasPeriod ? asked : { ...asked, year }, choices, errors: {} };
  } catch (thrown) {
    const { region } = caughtProblem(thrown).fields ?? {};
    if (!region || !asked.region) throw thrown;
    return { ...(await settleFilters(context, { ...asked, region: undefined })), errors: { region } };
  }
}
