/** Tasks and returns as lists show them, without their content. */
import {
  and,
  arrayContains,
  arrayOverlaps,
  count,
  desc,
  eq,
  getTableColumns,
  inArray,
  not,
  type SQL,
  sql,
} from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { z } from "zod";
import { dayOf, daysBetween } from "#contract/common/calendar.ts";
import type { Quarter } from "#contract/common/periods.ts";
import type {
  ReturnSummary,
  ReturnTaskSummary,
  returnFilters,
  unitFilters,
} from "#contract/reporting/returns/endpoints.ts";
import { FILERS, isOwed, OWED, type ReturnStanding } from "#contract/reporting/returns/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import { containsText, countWhere, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { returnTasks, unitReturns } from "#schema/reporting/returns.ts";
import { isIssuedBy, taskToSee } from "./sides.ts";
import { deadlineOf } from "./steps.ts";

type Period = { year?: number; quarter?: Quarter };

const issuers = alias(institutions, "issuers");
const taskColumns = { ...getTableColumns(returnTasks), issuerName: issuers.name };
const isStillOwed = inArray(unitReturns.state, OWED);
const NEWEST_FIRST = [desc(returnTasks.year), desc(returnTasks.quarter), desc(returnTasks.createdAt)];
export const UNIT_ORDER = [institutions.level, institutions.regionCode, institutions.name, unitReturns.id].map(
  (column) => sql`${column}`,
);

function stands(standing: ReturnStanding): SQL {
  return standing === "late"
    ? sql`(${isStillOwed} and greatest(${returnTasks.dueOn}, ${unitReturns.dueAgainOn}) < ${dayOf(new Date())})`
    : eq(unitReturns.state, standing);
}

function isFor({ year, quarter }: Period): SQL | undefined {
  return and(year ? eq(returnTasks.year, year) : undefined, quarter ? eq(returnTasks.quarter, quarter) : undefined);
}

export async function listTasks({ db, caller }: Context, query: Period & Paging): Promise<Page<ReturnTaskSummary>> {
  const where = and(isIssuedBy(caller), isFor(query));
  return { records: await taskSummaries(db, where, query), total: await db.$count(returnTasks, where) };
}

export async function getTask({ db, caller }: Context, id: string): Promise<ReturnTaskSummary> {
  await taskToSee(db, caller, id);
  return only(await taskSummaries(db, eq(returnTasks.id, id), { pageNum: 1, pageSize: 1 }));
}

function taskSummaries(db: Database, where: SQL | undefined, paging: Paging): Promise<ReturnTaskSummary[]> {
  const those = (standing: ReturnStanding): SQL<number> => countWhere(stands(standing));
  return db
    .select({
      ...taskColumns,
      units: count(unitReturns.id),
      counts: {
        open: those("open"),
        "sent-back": those("sent-back"),
        submitted: those("submitted"),
        accepted: those("accepted"),
        late: those("late"),
      },
    })
    .from(returnTasks)
    .innerJoin(issuers, eq(issuers.id, returnTasks.issuerId))
    .leftJoin(unitReturns, eq(unitReturns.taskId, returnTasks.id))
    .where(where)
    .groupBy(returnTasks.id, issuers.name)
    .orderBy(...NEWEST_FIRST)
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
}

export function listOwnReturns(
  { db, caller }: Context,
  query: z.output<typeof returnFilters> & Paging,
): Promise<Page<ReturnSummary>> {
  const { standing } = query;
  const where = and(eq(unitReturns.unitId, caller.institutionId), isFor(query), standing && stands(standing));
  return pageOfReturns(db, where, [desc(isStillOwed), ...NEWEST_FIRST], query);
}

/** Those who are late come first, and then those that wait for a check. */
export async function listUnits(
  { db, caller }: Context,
  { id, keyword, standing, ...paging }: z.output<typeof unitFilters> & Paging & { id: string },
): Promise<Page<ReturnSummary>> {
  await taskToSee(db, caller, id);
  const where = and(
    eq(unitReturns.taskId, id),
    keyword ? containsText([institutions.name], keyword) : undefined,
    standing && stands(standing),
  );
  const order = [desc(stands("late")), desc(stands("submitted")), desc(isStillOwed), ...UNIT_ORDER];
  return pageOfReturns(db, where, order, paging);
}

async function pageOfReturns(
  db: Database,
  where: SQL | undefined,
  order: SQL[],
  paging: Paging,
): Promise<Page<ReturnSummary>> {
  const { total } = only(
    await db
      .select({ total: count() })
      .from(unitReturns)
      .innerJoin(returnTasks, eq(returnTasks.id, unitReturns.taskId))
      .innerJoin(institutions, eq(institutions.id, unitReturns.unitId))
      .where(where),
  );
  return { records: await returnSummaries(db, where, order, paging), total };
}

export async function returnSummaries(
  db: Database,
  where: SQL | undefined,
  order: SQL[] = [],
  paging?: Paging,
): Promise<ReturnSummary[]> {
  const { working: _working, filed: _filed, ...own } = getTableColumns(unitReturns);
  const isFiler = and(
    eq(users.institutionId, unitReturns.unitId),
    eq(users.isDisabled, false),
    arrayOverlaps(users.roles, [...FILERS]),
    not(arrayContains(users.hiddenMenus, ["/dataReport"])),
  );
  const query = db
    .select({
      ...own,
      task: taskColumns,
      unitName: institutions.name,
      level: institutions.level,
      isStaffed: sql<boolean>`exists (select from ${users} where ${isFiler})`,
    })
    .from(unitReturns)
    .innerJoin(returnTasks, eq(returnTasks.id, unitReturns.taskId))
    .innerJoin(issuers, eq(issuers.id, returnTasks.issuerId))
    .innerJoin(institutions, eq(institutions.id, unitReturns.unitId))
    .where(where)
    .orderBy(...order);
  const rows = await (paging ? query.limit(paging.pageSize).offset(rowsToSkip(paging)) : query);
  return rows.map((row) => {
    const dueOn = deadlineOf(row.task, row);
    const until = dayOf((!isOwed(row.state) && row.submittedAt) || new Date());
    const daysLate = Math.max(0, daysBetween(dueOn, until));
    return { ...row, dueOn, daysLate, submittedAt: row.submittedAt?.toISOString() ?? null };
  });
}
