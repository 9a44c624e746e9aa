import type { IndexChoices } from "#app/components/fairness-index/index-filters.tsx";
import type { RequestContext } from "#app/request/context.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { recentYears } from "#contract/common/periods.ts";
import { api } from "#contract/index.ts";
import { indexFilters, type Ranking } from "#contract/reporting/fairness-index/endpoints.ts";

export type PublicRanking = IndexChoices & { ranking: Ranking };

export async function publicRanking(context: RequestContext): Promise<PublicRanking> {
  const { query, errors } = queryOf(context, indexFilters);
  const ranking = await context.services.call(api.fairnessIndex.publicRanking, query);
  return { ranking, errors, years: recentYears(new Date()) };
}
