import { api } from "#contract/index.ts";
import type { IndexFilters, Ranking } from "#contract/reporting/fairness-index/endpoints.ts";
import { periodBefore } from "#contract/reporting/fairness-index/values.ts";
import type { Database } from "#platform/database/index.ts";
import { type Binding, type Context, handle, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { listIndexed, listIndexedClauses } from "./documents.ts";
import { yearsWithMeasures } from "./inputs.ts";
import { listOrders } from "./orders.ts";
import { changesOf, indexOfRegion, type Question, rankingOf, rankOf, trendOf } from "./ranking.ts";
import { scopeOf } from "./scope.ts";
import { listUnits } from "./units.ts";
import { currentWeights, setWeights } from "./weights.ts";

const { fairnessIndex } = api;

async function questionOf(db: Database, filters: IndexFilters, institutionId?: string): Promise<Question> {
  return { ...(await scopeOf(db, filters, institutionId)), weights: (await currentWeights(db)).weights };
}

function answering<Answer>(
  answer: (context: Context, question: Question) => Promise<Answer>,
): (filters: IndexFilters, context: Context) => Promise<Answer> {
  return async (filters, context) =>
    answer(context, await questionOf(context.db, filters, context.caller.institutionId));
}

/** In a year's first weeks nobody has been checked enough, and the front door would stand empty. */
async function publicRanking(context: PublicContext, filters: IndexFilters): Promise<Ranking> {
  const question = await questionOf(context.db, filters);
  const ranksAnybody = ({ rows }: Ranking): boolean => rows.some(({ rank }) => rank !== null);
  const asked = await rankingOf(context, question);
  if (filters.year || filters.quarter || ranksAnybody(asked)) return asked;
  const earlier = await rankingOf(context, { ...question, period: periodBefore(question.period) });
  return ranksAnybody(earlier) ? earlier : asked;
}

export const handlers: Binding[] = [
  handle(fairnessIndex.ranking, answering(rankingOf)),
  handle(fairnessIndex.changes, answering(changesOf)),
  handle(fairnessIndex.rank, answering(rankOf)),
  handle(fairnessIndex.ofRegion, answering(indexOfRegion)),
  handle(fairnessIndex.trend, answering(trendOf)),
  handle(fairnessIndex.documents, (query, context) => listIndexed(context, query)),
  handle(fairnessIndex.clauses, (query, context) => listIndexedClauses(context, query)),
  handle(fairnessIndex.orders, (query, context) => listOrders(context, query)),
  handle(fairnessIndex.units, (query, context) => listUnits(context, query)),
  handle(fairnessIndex.years, (_, { db }) => yearsWithMeasures(db)),
  handlePublic(fairnessIndex.publicRanking, (filters, context) => publicRanking(context, filters)),
  handle(fairnessIndex.weights, (_, { db }) => currentWeights(db)),
  handle(fairnessIndex.setWeights, (change, context) => setWeights(context, change)),
];
