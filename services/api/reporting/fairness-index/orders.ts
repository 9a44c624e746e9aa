/** The work orders that rectification and timeliness are made from. */
import { and, count, desc, eq, type SQL, sql } from "drizzle-orm";
import { hasAnySide, isOverdue } from "#api/oversight/work-orders/index.ts";
import { PROBLEM_OUTCOMES } from "#contract/oversight/work-orders/values.ts";
import type { IndexedOrders, IndexFilters } from "#contract/reporting/fairness-index/endpoints.ts";
import { daysOfPeriod, type OrderResult } from "#contract/reporting/fairness-index/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { countWhere, isWithinDays, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { workOrderEntries, workOrders } from "#schema/oversight/work-orders.ts";
import { documents } from "#schema/review/documents.ts";
import { type ByPart, liesIn, partOf, type Scope, scopeOf } from "./scope.ts";

const { id, issuerId, unitId, source, state, outcome, handling, dueOn, closedAt, documentId, documentStage } =
  workOrders;

const isRectified = sql`${state} = 'closed' and ${handling} is not null`;
const lastAnswerAt = sql`(select max(${workOrderEntries.at}) from ${workOrderEntries}
  where ${workOrderEntries.orderId} = ${id} and ${workOrderEntries.kind} = 'answered')`;
const dueBy = sql`(${dueOn} + 1)::timestamp at time zone interval '8 hours'`;
// Most orders close before their deadline, which spares looking up the answer.
const isOnTime = sql`${isRectified} and (${closedAt} < ${dueBy} or ${lastAnswerAt} < ${dueBy})`;

/**
 * The orders that went out in the period from an institution above, about a measure in force, and whose result is
 * known. One that waits for the issuer's check is not: the delay is not the unit's. A complaint is only an allegation
 * until it is closed as a problem.
 */
function isCounted(scope: Scope): SQL | undefined {
  const stageNow = sql`(select ${documents.stage} from ${documents} where ${documents.id} = ${documentId})`;
  return and(
    liesIn(scope),
    isWithinDays(workOrders.createdAt, daysOfPeriod(scope.period)),
    // With `= any`, the planner reads all the orders of the institutions above once for each unit.
    sql`${issuerId} <> ${unitId} and ${institutions.lineage} @> array[${issuerId}]`,
    sql`coalesce(${documentStage}, ${stageNow}) is distinct from 'draft'`,
    sql`(${outcome} in ${PROBLEM_OUTCOMES} or (${source} = 'findings' and ${isOverdue()}))`,
  );
}

export function countOrders(db: Database, scope: Scope): Promise<ByPart<"orders" | "rectified" | "onTime">> {
  return db
    .select({ part: partOf(scope), orders: count(), rectified: countWhere(isRectified), onTime: countWhere(isOnTime) })
    .from(workOrders)
    .innerJoin(institutions, eq(institutions.id, unitId))
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(isCounted(scope))
    .groupBy(partOf(scope));
}

/** It counts the whole region, as the index does, and lists the orders that the caller could open, newest first. */
export async function listOrders({ db, caller }: Context, query: IndexFilters & Paging): Promise<IndexedOrders> {
  const scope = await scopeOf(db, query, caller.institutionId);
  const isSeen = caller.menu.includes("/workOrder") ? hasAnySide(caller) : sql`false`;
  const result = sql<OrderResult>`case when ${isOnTime} then 'onTime' when ${isRectified} then 'late'
    else 'unrectified' end`;
  const { number, title } = workOrders;
  const issuerName = sql<string>`(select issuer.name from ${institutions} issuer where issuer.id = ${issuerId})`;
  const [sizes, records] = await Promise.all([
    db
      .select({ counted: count(), total: countWhere(isSeen) })
      .from(workOrders)
      .innerJoin(institutions, eq(institutions.id, unitId))
      .innerJoin(regions, eq(regions.code, institutions.regionCode))
      .where(isCounted(scope)),
    db
      .select({ id, number, title, issuerName, unitName: institutions.name, dueOn, result })
      .from(workOrders)
      .innerJoin(institutions, eq(institutions.id, unitId))
      .innerJoin(regions, eq(regions.code, institutions.regionCode))
      .where(and(isCounted(scope), isSeen))
      .orderBy(desc(workOrders.createdAt), id)
      .limit(query.pageSize)
      .offset(rowsToSkip(query)),
  ]);
  return { records, ...only(sizes), path: [...scope.path], period: scope.period };
}
