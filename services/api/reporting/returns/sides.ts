/** Who has which part in a return. A record in which the caller has none is answered like one that does not exist. */

import { and, eq, or, type SQL, sql } from "drizzle-orm";
import { type Institution, staffAt } from "#api/identity/accounts/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { FILERS, isOwed } from "#contract/reporting/returns/values.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { returnTasks, unitReturns } from "#schema/reporting/returns.ts";

export type Task = typeof returnTasks.$inferSelect;

export type UnitReturn = typeof unitReturns.$inferSelect & {
  task: Task;
  unit: Institution;
  /** Both hold where an institution has issued a return to itself. */
  isUnit: boolean;
  isSuperior: boolean;
};

export function isIssuedBy({ institutionId, roles }: Caller): SQL<boolean> {
  return sql`(${holdsAny(roles, SUPERVISORS) ? eq(returnTasks.issuerId, institutionId) : sql`1 = 0`})`;
}

export function canEdit({ isUnit, state }: UnitReturn): boolean {
  return isUnit && isOwed(state);
}

export async function taskToSee(db: Database, caller: Caller, id: string): Promise<Task> {
  const [task] = await db
    .select()
    .from(returnTasks)
    .where(and(eq(returnTasks.id, id), isIssuedBy(caller)));
  if (!task) throw new Refusal(notice("record.notFound"));
  return task;
}

/** Holds the task, and every return in it, until the transaction ends. */
export async function taskToChange(db: Database, caller: Caller, id: string): Promise<Task> {
  await lockTask(db, id);
  return taskToSee(db, caller, id);
}

export async function returnToSee(db: Database, caller: Caller, id: string): Promise<UnitReturn> {
  const [found] = await db
    .select({ own: unitReturns, task: returnTasks, unit: institutions, isSuperior: isIssuedBy(caller) })
    .from(unitReturns)
    .innerJoin(returnTasks, eq(returnTasks.id, unitReturns.taskId))
    .innerJoin(institutions, eq(institutions.id, unitReturns.unitId))
    .where(and(eq(unitReturns.id, id), or(eq(unitReturns.unitId, caller.institutionId), isIssuedBy(caller))));
  if (!found) throw new Refusal(notice("record.notFound"));
  const { own, ...rest } = found;
  return { ...own, ...rest, isUnit: own.unitId === caller.institutionId };
}

/** Holds the return until the transaction ends, if the caller is on that side of it. */
export async function returnToChange(
  db: Database,
  caller: Caller,
  id: string,
  side: "isUnit" | "isSuperior",
): Promise<UnitReturn> {
  await lockTask(db, (await returnToSee(db, caller, id)).taskId);
  const found = await returnToSee(db, caller, id);
  if (!found[side]) throw new Refusal(notice("access.denied"));
  return found;
}

/** One lock for a task and all its returns, so that removing the one cannot cross with saving another. */
function lockTask(db: Database, id: string): Promise<void> {
  return db.lock(`return task ${id}`);
}

/** Who may fill in a return at each of these units. One that has nobody is left out. */
export function filersAt(db: Database, returns: readonly { unitId: string }[]): Promise<Map<string, string[]>> {
  return staffAt(
    db,
    returns.map(({ unitId }) => unitId),
    FILERS,
    "/dataReport",
  );
}

/** Whoever issued the task, or once they have left, all who could stand in. */
export async function chasersOf(db: Database, { issuerId, issuedById }: Task): Promise<string[]> {
  const staff = (await staffAt(db, [issuerId], SUPERVISORS, "/dataReport")).get(issuerId) ?? [];
  return staff.includes(issuedById) ? [issuedById] : staff;
}
