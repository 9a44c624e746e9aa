import { z } from "zod";
import type { IndexChoices } from "#app/components/fairness-index/index-filters.tsx";
import type { RequestContext } from "#app/request/context.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { indexFilters } from "#contract/reporting/fairness-index/endpoints.ts";
import { type IndexFigures, indexReportFilters } from "#contract/reporting/index-reports/endpoints.ts";
import type { Making } from "./make-dialog.tsx";
import type { Listing } from "./report-list.tsx";
import type { SavedWeights } from "./weights-form.tsx";

export type Pane =
  | ({ tab: "reports" } & Listing)
  | ({ tab: "standing" } & IndexFigures & IndexChoices)
  | ({ tab: "weights" } & SavedWeights);

const tabQuery = z.object({ tab: z.enum(["reports", "standing", "weights"]).default("reports") });
const listQuery = indexReportFilters.extend({ pageNum: paging.pageNum });

export async function paneOf(context: RequestContext): Promise<Pane> {
  const { services } = context;
  const { tab } = queryOf(context, tabQuery).query;
  if (tab === "weights") {
    const saved = await services.call(api.fairnessIndex.weights, {});
    return { tab, ...saved, ranking: await services.call(api.fairnessIndex.ranking, {}) };
  }

  const years = await services.call(api.fairnessIndex.years, {});
  if (tab === "standing") {
    const { query, errors } = queryOf(context, indexFilters);
    const [index, rank, trend, ranking] = await Promise.all([
      services.call(api.fairnessIndex.ofRegion, query),
      services.call(api.fairnessIndex.rank, query),
      services.call(api.fairnessIndex.trend, query),
      services.call(api.fairnessIndex.changes, query),
    ]);
    return { tab, index, rank, trend, ranking, years, errors };
  }
  const { query, errors } = queryOf(context, listQuery);
  const { pageNum, ...filters } = query;
  const page = await services.call(api.indexReports.list, query);
  return { tab, ...page, pageNum, years, errors, isFiltered: Object.values(filters).some(Boolean) };
}

/** The dialog opens on the region and period that the page shows, or else on the user's own. */
export async function makingOf(context: RequestContext): Promise<Making> {
  const { services } = context;
  const { path, period } = await services.call(api.fairnessIndex.ofRegion, queryOf(context, indexFilters).query);
  const years = await services.call(api.fairnessIndex.years, {});
  return { region: path.map(({ name }) => name).join("/"), period, years };
}
