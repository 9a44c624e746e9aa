/** What the formula is given. Measures and findings come from the figures; work orders and institutions are counted here. */
import { and, arrayContains, count, eq, type SQL, sql } from "drizzle-orm";
import { hasAny, periodOf, quartersOf, type RegionSum, sumByQuarter, sumByRegion } from "#api/figures/index.ts";
import { isOverdue } from "#api/work-orders/index.ts";
import { startOfDay } from "#contract/values/calendar.ts";
import { daysOfPeriod, type IndexInputs } from "#contract/values/fairness-index.ts";
import { addTallies } from "#contract/values/figures.ts";
import { QUARTERS, recentYears } from "#contract/values/periods.ts";
import { PROBLEM_OUTCOMES } from "#contract/values/work-orders.ts";
import type { Database } from "#platform/database/index.ts";
import { isWithinDays } from "#platform/database/lists.ts";
import type { PublicContext } from "#platform/http/binding.ts";
import { oncePerPage } from "#platform/http/per-page.ts";
import { institutions } from "#schema/accounts.ts";
import { documents } from "#schema/documents.ts";
import { regions } from "#schema/regions.ts";
import { workOrderEntries, workOrders } from "#schema/work-orders.ts";
import type { Scope } from "./scope.ts";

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

type ByPart<Counted extends keyof IndexInputs> = (Pick<IndexInputs, Counted> & { part: string | null })[];

/** The region directly beneath the scope's that a row lies in. Null at the scope's own level. */
function partOf({ path }: Scope): SQL<string | null> {
  return sql`${regions.lineage}[${sql.raw(String(path.length + 1))}]`;
}

function liesIn({ path }: Scope): SQL | undefined {
  const region = path.at(-1);
  return region && arrayContains(regions.lineage, [region.code]);
}

function countWhere(condition: SQL | undefined): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}

/**
 * The orders that went out in the period from an institution above, about a measure in force, and whose result is
 * known. One that waits for the issuer's check is not: the delay is not the unit's. A complaint is only an allegation
 * until it is closed as a problem.
 */
function countOrders(db: Database, scope: Scope): Promise<ByPart<"orders" | "rectified" | "onTime">> {
  const { id, issuerId, unitId, source, state, outcome, handling, dueOn, closedAt, documentId, documentStage } =
    workOrders;
  const isRectified = sql`${state} = 'closed' and ${handling} is not null`;
  const lastAnswerAt = sql`(select max(${workOrderEntries.at}) from ${workOrderEntries}
    where ${workOrderEntries.orderId} = ${id} and ${workOrderEntries.kind} = 'answered')`;
  const dueBy = sql`(${dueOn} + 1)::timestamp at time zone interval '8 hours'`;
  const stageNow = sql`(select ${documents.stage} from ${documents} where ${documents.id} = ${documentId})`;
  return db
    .select({
      part: partOf(scope),
      orders: count(),
      rectified: countWhere(isRectified),
      // Most orders close before their deadline, which spares looking up the answer.
      onTime: countWhere(sql`${isRectified} and (${closedAt} < ${dueBy} or ${lastAnswerAt} < ${dueBy})`),
    })
    .from(workOrders)
    .innerJoin(institutions, eq(institutions.id, unitId))
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(
      and(
        liesIn(scope),
        isWithinDays(workOrders.createdAt, daysOfPeriod(scope.period)),
        // With `= any`, the planner reads all the orders of the institutions above once for each unit.
        sql`${issuerId} <> ${unitId} and ${institutions.lineage} @> array[${issuerId}]`,
        sql`coalesce(${documentStage}, ${stageNow}) is distinct from 'draft'`,
        sql`(${outcome} in ${PROBLEM_OUTCOMES} or (${source} = 'findings' and ${isOverdue()}))`,
      ),
    )
    .groupBy(partOf(scope));
}

/** An institution that was added after the period does not count against it. */
async function countUnits(db: Database, scope: Scope): Promise<ByPart<"units" | "activeUnits">> {
  const { period } = scope;
  const groups = await db
    .select({
      part: partOf(scope),
      existed: sql<boolean>`${institutions.createdAt} < ${startOfDay(daysOfPeriod(period).to, 1).toISOString()}`,
      isActive: hasAny(institutions.id, "inForceReviewed", quartersOf(period.year, period.quarter)),
      size: count(),
    })
    .from(institutions)
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(and(liesIn(scope), eq(institutions.isPersonal, false)))
    // Two filtered counts would look up each institution's measures twice.
    .groupBy(sql`1, 2, 3`);
  return groups.map(({ part, existed, isActive, size }) => ({
    part,
    units: existed || isActive ? size : 0,
    activeUnits: isActive ? size : 0,
  }));
}

export async function yearsWithMeasures(db: Database): Promise<number[]> {
  const years = recentYears(new Date());
  const sums = await sumByQuarter(db, { from: { year: Math.min(...years), quarter: 1 } });
  const hasMeasures = (year: number): boolean =>
    QUARTERS.some((quarter) => sums.get(periodOf({ year, quarter }))?.inForceReviewed);
  return years.filter((year, ago) => ago === 0 || hasMeasures(year));
}
