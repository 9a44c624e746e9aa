/** What the formula is given. */
import {
  periodOf,
  quartersOf,
  type RegionSum,
  sumByQuarter,
  sumByRegion,
} from "#api/reporting/measure-counts/index.ts";
import { QUARTERS, recentYears } from "#contract/common/periods.ts";
import type { IndexInputs } from "#contract/reporting/fairness-index/values.ts";
import { addTallies } from "#contract/reporting/measure-counts/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { oncePerPage } from "#platform/http/per-page.ts";
import { countOrders } from "./orders.ts";
import type { Scope } from "./scope.ts";
import { countUnits } from "./units.ts";

/** Gives the inputs of one of the regions directly beneath the scope's, or without a code, of the whole. */
export type Inputs = (code?: string) => IndexInputs;

/** A score, a ranking and their changes are separate calls, made from the same counts. */
export const inputsIn: (context: PublicContext, scope: Scope) => Promise<Inputs> = oncePerPage(countInputs);

async function countInputs({ db }: PublicContext, scope: Scope): Promise<Inputs> {
  const { path, period } = scope;
  const within = path.length > 0 ? path.slice(-1) : undefined;
  const [sums, orders, units] = await Promise.all([
    sumByRegion(db, { regions: within, ...quartersOf(period.year, period.quarter) }),
    countOrders(db, scope),
    countUnits(db, scope),
  ]);
  return (code) => {
    const isIn = ({ regionLineage }: RegionSum): boolean =>
      code ? regionLineage.includes(code) : regionLineage.length > 0;
    const total = <Row extends { part: string | null }>(rows: Row[], countOf: (row: Row) => number): number =>
      rows.reduce((sum, row) => sum + (!code || row.part === code ? countOf(row) : 0), 0);
    const tally = addTallies(sums.filter(isIn).map((sum) => sum.tally));
    return {
      reviewed: tally.inForceReviewed,
      checked: tally.checked,
      high: tally.faultsHigh,
      medium: tally.faultsMedium,
      low: tally.faultsLow,
      orders: total(orders, (row) => row.orders),
      rectified: total(orders, (row) => row.rectified),
      onTime: total(orders, (row) => row.onTime),
      units: total(units, (row) => row.units),
      activeUnits: total(units, (row) => row.activeUnits),
    };
  };
}

export async function yearsWithMeasures(db: Database): Promise<number[]> {
  const years = recentYears(new Date());
  const sums = await sumByQuarter(db, { from: { year: Math.min(...years), quarter: 1 } });
  const hasMeasures = (year: number): boolean =>
    QUARTERS.some((quarter) => sums.get(periodOf({ year, quarter }))?.inForceReviewed);
  return years.filter((year, ago) => ago === 0 || hasMeasures(year));
}
