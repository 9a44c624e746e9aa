import { latestWithEnough } from "#api/reporting/measure-counts/index.ts";
import { api } from "#contract/index.ts";
import type { IndexFilters } from "#contract/reporting/fairness-index/endpoints.ts";
import { type Binding, type Context, handle, handlePublic, type PublicContext } from "#platform/http/binding.ts";
import { listIndexed, listIndexedClauses } from "./documents.ts";
import { yearsWithMeasures } from "./inputs.ts";
import { listOrders } from "./orders.ts";
import { changesOf, indexOfRegion, type Question, rankingOf, rankOf, trendOf } from "./ranking.ts";
import { scopeOf } from "./scope.ts";
import { listUnits } from "./units.ts";
import { currentWeights, setWeights } from "./weights.ts";

const { fairnessIndex } = api;

/** A new year is opened on once it ranks more than this share of the regions that the one before it did. */
const ENOUGH_RANKED = 1 / 2;

async function questionOf(context: PublicContext, filters: IndexFilters, institutionId?: string): Promise<Question> {
  const { db } = context;
  const asked = { ...(await scopeOf(db, filters, institutionId)), weights: (await currentWeights(db)).weights };
  if (filters.year || filters.quarter) return asked;
  const inYear = (year: number): Question => ({ ...asked, period: { year, quarter: null } });
  const rankedIn = async (year: number): Promise<number> =>
    (await rankingOf(context, inYear(year))).rows.filter(({ rank }) => rank !== null).length;
  return inYear((await latestWithEnough(await yearsWithMeasures(db), ENOUGH_RANKED, rankedIn)) ?? asked.period.year);
}

function answering<Answer>(
  answer: (context: Context, question: Question) => Promise<Answer>,
): (filters: IndexFilters, context: Context) => Promise<Answer> {
  return async (filters, context) => answer(context, await questionOf(context, filters, context.caller.institutionId));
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
  handlePublic(fairnessIndex.publicRanking, async (filters, context) =>
    rankingOf(context, await questionOf(context, filters)),
  ),
  handle(fairnessIndex.weights, (_, { db }) => currentWeights(db)),
  handle(fairnessIndex.setWeights, (change, context) => setWeights(context, change)),
];
