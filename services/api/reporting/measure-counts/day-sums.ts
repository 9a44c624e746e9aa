/** Sums over any run of days: whole quarters come from the roll-ups, and the days around them from the measures. */
import { and, eq, gte, lte, not, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import type { Tally } from "#contract/reporting/measure-counts/values.ts";
import type { Database } from "#platform/database/index.ts";
import { isWithinDays } from "#platform/database/lists.ts";
import { measures, rollUps } from "#schema/reporting/measure-counts.ts";
import { sharesOf } from "./counts.ts";
import { periodAt } from "./periods.ts";
import { inRegions, type Scope, sumBy } from "./sums.ts";

export type DayScope = Pick<Scope, "regions"> & { institutionId: string; days: { from: string; to: string } };

/** `byInstitution` has each one's own measures, so that any of them can be added up. */
export type DaySums = { byInstitution: Map<string, Tally>; byCategory: Map<string, Tally> };

function isPlaced(table: typeof rollUps | typeof measures, { institutionId, regions }: DayScope): SQL | undefined {
  return and(isAtOrBeneath(table.institutionId, institutionId), inRegions(table.regionCode, regions));
}

function isReceivedIn(scope: DayScope): SQL | undefined {
  return and(isPlaced(measures, scope), isWithinDays(measures.receivedAt, scope.days));
}

export async function sumDays(db: Database, scope: DayScope): Promise<DaySums> {
  const first = periodAt(startOfDay(scope.days.from, -1)) + 1;
  const last = periodAt(startOfDay(scope.days.to, 1)) - 1;
  const isWhole = ({ period }: typeof rollUps | typeof measures): SQL =>
    sql`(${gte(period, first)} and ${lte(period, last)})`;
  const quarters = await db
    .select({ id: rollUps.institutionId, total: rollUps.total, category: rollUps.category })
    .from(rollUps)
    .where(and(eq(rollUps.isOwn, true), isPlaced(rollUps, scope), isWhole(rollUps)));
  const rest = await db
    .select()
    .from(measures)
    .where(and(isReceivedIn(scope), not(isWhole(measures))));
  const shares = rest.flatMap((measure) => sharesOf(measure).map((share) => ({ ...share, id: measure.institutionId })));
  return {
    byInstitution: sumBy([
      ...quarters.map(({ id, total }) => [id, total[""] ?? []] as const),
      ...shares.filter(({ column }) => column === "total").map(({ id, numbers }) => [id, numbers] as const),
    ]),
    byCategory: sumBy([
      ...quarters.flatMap(({ category }) => Object.entries(category)),
      ...shares.filter(({ column }) => column === "category").map(({ key, numbers }) => [key, numbers] as const),
    ]),
  };
}

/** A subquery: the ids of the findings that those measures' confirmed clauses rest on. */
export function confirmedFindingIds(scope: DayScope): SQL {
  return sql`(select (clause ->> 'findingId')::uuid from ${measures}, jsonb_array_elements(${measures.findings}) clause
    where ${isReceivedIn(scope)} and clause ->> 'decision' = 'confirmed')`;
}
