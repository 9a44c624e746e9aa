import type { IndexChoices } from "#app/components/fairness-index/index-filters.tsx";
import { queryOf } from "#app/request/query.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { indexFilters, type Ranking } from "#contract/endpoints/fairness-index.ts";
import { api } from "#contract/index.ts";
import { recentYears } from "#contract/values/periods.ts";

export type PublicRanking = IndexChoices & { ranking: Ranking };

export async function publicRanking(visit: Visit): Promise<PublicRanking> {
  const { query, errors } = queryOf(visit, indexFilters);
  const ranking = await visit.services.call(api.fairnessIndex.publicRanking, query);
  return { ranking, errors, years: recentYears(new Date()) };
}
