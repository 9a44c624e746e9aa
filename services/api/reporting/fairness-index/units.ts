/** The institutions that coverage is made from. One that was added after the period does not count against it. */
import { and, count, eq, or, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { hasAny, quartersOf } from "#api/reporting/measure-counts/index.ts";
import { startOfDay } from "#contract/common/calendar.ts";
import type { IndexedUnits, IndexFilters } from "#contract/reporting/fairness-index/endpoints.ts";
import { daysOfPeriod } from "#contract/reporting/fairness-index/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { countWhere, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { type ByPart, liesIn, partOf, type Scope, scopeOf } from "./scope.ts";

function conditionsOf(scope: Scope): Record<"isThere" | "existed" | "isActive", SQL<boolean>> {
  const { period } = scope;
  return {
    isThere: sql`${and(liesIn(scope), eq(institutions.isPersonal, false))}`,
    existed: sql`${institutions.createdAt} < ${startOfDay(daysOfPeriod(period).to, 1).toISOString()}`,
    isActive: hasAny(institutions.id, "inForceReviewed", quartersOf(period.year, period.quarter)),
  };
}

export async function countUnits(db: Database, scope: Scope): Promise<ByPart<"units" | "activeUnits">> {
  const { isThere, ...traits } = conditionsOf(scope);
  const groups = await db
    .select({ part: partOf(scope), ...traits, size: count() })
    .from(institutions)
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(isThere)
    // Two filtered counts would look up each institution's measures twice.
    .groupBy(sql`1, 2, 3`);
  return groups.map(({ part, existed, isActive, size }) => ({
    part,
    units: existed || isActive ? size : 0,
    activeUnits: isActive ? size : 0,
  }));
}

/** It lists the caller's institution and those beneath it. Those with no review come first, as the ones to ask. */
export async function listUnits({ db, caller }: Context, query: IndexFilters & Paging): Promise<IndexedUnits> {
  const scope = await scopeOf(db, query, caller.institutionId);
  const { isThere, existed, isActive } = conditionsOf(scope);
  const isCounted = and(isThere, or(existed, isActive));
  const isSeen = isAtOrBeneath(institutions.id, caller.institutionId);
  const [sizes, records] = await Promise.all([
    db
      .select({ counted: count(), total: countWhere(isSeen) })
      .from(institutions)
      .innerJoin(regions, eq(regions.code, institutions.regionCode))
      .where(isCounted),
    db
      .select({ id: institutions.id, name: institutions.name, regionNames: regions.names, isActive })
      .from(institutions)
      .innerJoin(regions, eq(regions.code, institutions.regionCode))
      .where(and(isCounted, isSeen))
      .orderBy(isActive, regions.code, institutions.name, institutions.id)
      .limit(query.pageSize)
      .offset(rowsToSkip(query)),
  ]);
  return { records, ...only(sizes), path: [...scope.path], period: scope.period };
}
