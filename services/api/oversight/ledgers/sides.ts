/** Who has which part in a ledger. One in which the caller has none is answered like one that does not exist. */
import { and, eq, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { staffAt } from "#api/identity/accounts/index.ts";
import { holdTask, type Task, taskManagedBy } from "#api/oversight/tasks/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { ANSWERERS } from "#contract/oversight/work-orders/values.ts";
import type { Database } from "#platform/database/index.ts";
import { ledgers } from "#schema/oversight/ledgers.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { askedIn, measures } from "./measures.ts";

export type Ledger = typeof ledgers.$inferSelect;

export type SeenLedger = {
  task: Task;
  /** Null until it is issued, and until then only the supervisor sees the measures. */
  ledger: Ledger | null;
  isSupervisor: boolean;
  /** A condition on `measures`: those that the caller may see. */
  shown: SQL;
  /** The day on which lateness is judged, which stops when the task is finished. */
  day: string;
};

export const ITS_TASK: SQL = eq(ledgers.taskId, tasks.id);

function isSupervisor(caller: Caller): SQL<boolean> {
  return sql`(${caller.menu.includes("/stock") ? taskManagedBy(caller) : sql`1 = 0`})`;
}

/** A condition on `tasks` joined to `ledgers`. */
export function hasAnySide(caller: Caller): SQL | undefined {
  const asked = sql`select ${measures.taskId} from ${measures} where ${eq(measures.unitId, caller.institutionId)}`;
  return or(isSupervisor(caller), and(isNotNull(ledgers.taskId), sql`${tasks.id} in (${asked})`));
}

export function dayOfLedger({ finishedAt }: Task): string {
  return dayOf(finishedAt ?? new Date());
}

export async function ledgerToSee(db: Database, caller: Caller, id: string): Promise<SeenLedger> {
  const [found] = await db
    .select({ task: tasks, ledger: ledgers, isSupervisor: isSupervisor(caller) })
    .from(tasks)
    .leftJoin(ledgers, ITS_TASK)
    .where(and(eq(tasks.id, id), hasAnySide(caller)));
  if (!found) throw new Refusal(notice("record.notFound"));
  const shown = found.isSupervisor
    ? askedIn(id)
    : sql`(${askedIn(id)} and ${eq(measures.unitId, caller.institutionId)})`;
  return { ...found, shown, day: dayOfLedger(found.task) };
}

export async function ledgerToSupervise(db: Database, caller: Caller, id: string): Promise<SeenLedger> {
  const seen = await ledgerToSee(db, caller, id);
  if (!seen.isSupervisor) throw new Refusal(notice("access.denied"));
  return seen;
}

/** Holds the task until the transaction ends. `open` is the check of the caller's side. */
export async function ledgerToChange(
  db: Database,
  caller: Caller,
  id: string,
  open: typeof ledgerToSee,
): Promise<SeenLedger & { ledger: Ledger }> {
  await holdTask(db, id);
  const { ledger, ...seen } = await open(db, caller, id);
  if (!ledger) throw new Refusal(notice("record.notFound"));
  if (seen.task.status === "finished") throw new Refusal(notice("ledger.closed"));
  return { ...seen, ledger };
}

/** Who can answer at each of these units. One that has nobody is left out. */
export function answerersAt(db: Database, units: readonly { unitId: string }[]): Promise<Map<string, string[]>> {
  const unitIds = units.map(({ unitId }) => unitId);
  return staffAt(db, unitIds, ANSWERERS, "/dataReport");
}
