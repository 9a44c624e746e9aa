/** The fair-competition index: its formula, which the services apply and the pages explain, and its addresses. */

import { FINDING_RISKS, type FindingRisk } from "#contract/common/findings.ts";
import { daysOf, type Quarter } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";

export const INDEX_PARTS = ["compliance", "rectification", "timeliness", "coverage"] as const;
export type IndexPart = (typeof INDEX_PARTS)[number];

/** In percent. The parts' add up to 100, and a risk's is how much of a whole problem one finding counts as. */
export type Weights = Record<IndexPart | FindingRisk, number>;

export const DEFAULT_WEIGHTS: Weights = {
  compliance: 50,
  rectification: 20,
  timeliness: 10,
  coverage: 20,
  high: 100,
  medium: 60,
  low: 30,
};

/** What is counted of one region in one period. `high`, `medium` and `low` are confirmed findings in `checked`. */
export type IndexInputs = Record<FindingRisk, number> & {
  /** Measures in force that were reviewed, by anyone. */
  reviewed: number;
  /** Measures in force that a supervising institution has checked. */
  checked: number;
  /** Work orders whose result is known, those that ended in rectification, and those that did so by the deadline. */
  orders: number;
  rectified: number;
  onTime: number;
  /** Institutions, and those with a reviewed measure in force. */
  units: number;
  activeUnits: number;
};

/** With fewer checked measures than this, a region has no score. */
export const FEWEST_CHECKED = 5;

/**
 * What is added to every region's counts, so that one case cannot swing a small sample. These are constants: were
 * they the average of all regions, one region's work would move another's score, and could lower its own.
 */
export const SMOOTHING = { measures: 10, problems: 2, orders: 2 } as const;

export type IndexScore = { score: number; parts: Record<IndexPart, number> };

/**
 * The index from 0 to 100, to one decimal, with its parts. Null where too little was checked to tell.
 *
 * Problems are divided by the measures that a supervisor checked. Nobody could have confirmed one in the others, so
 * counting those would let a region bury its problems under uploads, and make one that nobody checks look perfect.
 */
export function indexOf(inputs: IndexInputs, weights: Weights): IndexScore | null {
  const { checked, orders, rectified, onTime, units, activeUnits } = inputs;
  if (checked < FEWEST_CHECKED) return null;
  const problems = FINDING_RISKS.reduce((sum, risk) => sum + (inputs[risk] * weights[risk]) / 100, 0);
  const shares: Record<IndexPart, number> = {
    compliance: 1 / (1 + (problems + SMOOTHING.problems) / (checked + SMOOTHING.measures)),
    rectification: (rectified + SMOOTHING.orders) / (orders + SMOOTHING.orders),
    timeliness: (onTime + SMOOTHING.orders) / (orders + SMOOTHING.orders),
    coverage: units > 0 ? activeUnits / units : 0,
  };
  const points = (part: IndexPart): number => toTenth(shares[part] * 100);
  return {
    score: toTenth(INDEX_PARTS.reduce((sum, part) => sum + shares[part] * weights[part], 0)),
    parts: {
      compliance: points("compliance"),
      rectification: points("rectification"),
      timeliness: points("timeliness"),
      coverage: points("coverage"),
    },
  };
}

export function toTenth(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Best first. Equal scores share a rank, and those without a score come last, with none. */
export function ranked<Row extends { score: number | null }>(rows: readonly Row[]): (Row & { rank: number | null })[] {
  const rankOf = (own: number): number => 1 + rows.filter(({ score }) => score !== null && score > own).length;
  return rows
    .map((row) => ({ ...row, rank: row.score === null ? null : rankOf(row.score) }))
    .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
}

/** A quarter, or a whole year. */
export type IndexPeriod = { year: number; quarter: Quarter | null };

const QUARTER_BEFORE: Record<Quarter, Quarter> = { 1: 4, 2: 1, 3: 2, 4: 3 };

export function periodBefore({ year, quarter }: IndexPeriod): IndexPeriod {
  return { year: quarter === null || quarter === 1 ? year - 1 : year, quarter: quarter && QUARTER_BEFORE[quarter] };
}

export function daysOfPeriod({ year, quarter }: IndexPeriod): { from: string; to: string } {
  return daysOf(year, quarter ?? undefined);
}

/** +1.5, −0.3, or a dash where there is nothing to compare. */
export function signed(change: number | null | undefined): string {
  if (change === null || change === undefined) return "—";
  return `${change > 0 ? "+" : change < 0 ? "−" : ""}${Math.abs(change).toFixed(1)}`;
}

/** In a `region` filter: every province, side by side. */
export const WHOLE_COUNTRY = "全国";

export const INDEX_REPORT_STATES = ["draft", "published", "withdrawn"] as const;

export const LONGEST_INDEX_ADVICE = 5000;

export const MAP_TYPES = ["tiles", "bars"] as const;
export type MapType = (typeof MAP_TYPES)[number];

export function indexReportLink(id: string): string {
  return `/idxReportDetail?id=${id}`;
}

export function publishedReportLink(id: string): string {
  return `/pdf?id=${id}`;
}

/** How a work order counts. A late one was rectified too. */
export const ORDER_RESULTS = ["onTime", "late", "unrectified"] as const;
export type OrderResult = (typeof ORDER_RESULTS)[number];

export const indexPartNames = catalogue({
  compliance: { zh: "合规程度", en: "Compliance" },
  rectification: { zh: "整改完成", en: "Rectification" },
  timeliness: { zh: "整改及时", en: "Timeliness" },
  coverage: { zh: "审查覆盖", en: "Coverage" },
});
