import { periodAt, periodOf, quarterOfPeriod, quartersOf } from "#api/reporting/measure-counts/index.ts";
import type {
  IndexResult,
  Ranking,
  RankingChanges,
  RegionIndex,
  RegionRank,
  Trend,
} from "#contract/reporting/fairness-index/endpoints.ts";
import {
  type IndexInputs,
  type IndexPeriod,
  indexOf,
  periodBefore,
  ranked,
  toTenth,
  type Weights,
} from "#contract/reporting/fairness-index/values.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { inputsIn } from "./inputs.ts";
import { regionsToRank, type Scope } from "./scope.ts";

export type Question = Scope & { weights: Weights };

const TREND_QUARTERS = 8;

function resultOf(inputs: IndexInputs, weights: Weights): IndexResult {
  return { inputs, ...(indexOf(inputs, weights) ?? { score: null, parts: null }) };
}

export async function rankingOf(context: PublicContext, { path, period, weights }: Question): Promise<Ranking> {
  const { within, beneath } = await regionsToRank(context.db, path);
  const inputs = await inputsIn(context, { path: within, period });
  const rows = beneath.map((region) => ({ ...region, ...resultOf(inputs(region.code), weights) }));
  return { within: [...within], period, weights, whole: resultOf(inputs(), weights), rows: ranked(rows) };
}

export async function changesOf(context: PublicContext, question: Question): Promise<RankingChanges> {
  const [now, before] = await Promise.all([
    rankingOf(context, question),
    rankingOf(context, { ...question, period: periodBefore(question.period) }),
  ]);
  const gain = (from: number | null | undefined, to: number | null | undefined): number | null =>
    typeof from === "number" && typeof to === "number" ? toTenth(to - from) : null;
  const rows = now.rows.map((row) => {
    const was = before.rows.find(({ code }) => code === row.code);
    return { ...row, scoreChange: gain(was?.score, row.score), rankChange: gain(row.rank, was?.rank) };
  });
  return { ...now, rows };
}

export async function rankOf(context: PublicContext, question: Question): Promise<RegionRank> {
  const own = question.path.at(-1);
  const { rows } = own ? await rankingOf(context, { ...question, path: question.path.slice(0, -1) }) : { rows: [] };
  return {
    rank: rows.find(({ code }) => code === own?.code)?.rank ?? null,
    ranked: rows.filter(({ rank }) => rank !== null).length,
    regions: rows.length,
  };
}

export async function indexOfRegion(context: PublicContext, { path, period, weights }: Question): Promise<RegionIndex> {
  const resultIn = async (each: IndexPeriod): Promise<IndexResult> =>
    resultOf((await inputsIn(context, { path, period: each }))(), weights);
  const [now, before] = await Promise.all([resultIn(period), resultIn(periodBefore(period))]);
  return { path: [...path], period, weights, ...now, previousScore: before.score };
}

/** The quarters that end with the period, or with today if that is sooner. */
export async function trendOf(context: PublicContext, { path, period, weights }: Question): Promise<Trend> {
  const last = Math.min(periodOf(quartersOf(period.year, period.quarter).to), periodAt(new Date()));
  const trend: Trend = [];
  for (let each = last - TREND_QUARTERS + 1; each <= last; each++) {
    const quarter = quarterOfPeriod(each);
    const inputs = (await inputsIn(context, { path, period: quarter }))();
    trend.push({ ...quarter, score: resultOf(inputs, weights).score, checked: inputs.checked });
  }
  return trend;
}
