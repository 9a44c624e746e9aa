/** Who may see and change a report. Whoever may see a draft may also edit and issue it. */
import { and, eq, type SQL, sql } from "drizzle-orm";
import { callerOfUser } from "#api/identity/accounts/index.ts";
import { taskManagedBy } from "#api/oversight/tasks/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { reports } from "#schema/reporting/reports.ts";

export type ReportRow = typeof reports.$inferSelect;

export function mayReport({ roles, menu }: Caller): boolean {
  return holdsAny(roles, SUPERVISORS) && menu.includes("/reports");
}

/** For work on a user's behalf: the user as they stand now, if they may still use reports. */
export async function reporterOf(db: Database, userId: string): Promise<Caller | undefined> {
  const caller = await callerOfUser(db, userId);
  return caller && mayReport(caller) ? caller : undefined;
}

/** A task's report is shared as its task is. A periodic one quotes whatever its owner may see, so it is theirs alone. */
export function reportVisibleTo(caller: Caller): SQL {
  const { institutionId, userId, filePermission } = caller;
  const isShared =
    filePermission === 2
      ? eq(reports.kind, "task")
      : sql`${reports.taskId} in (select ${tasks.id} from ${tasks} where ${taskManagedBy(caller)})`;
  return sql`(${eq(reports.institutionId, institutionId)} and (${eq(reports.ownerId, userId)} or ${isShared}))`;
}

export async function reportToSee(db: Database, caller: Caller, id: string): Promise<ReportRow> {
  const [report] = await db
    .select()
    .from(reports)
    .where(and(eq(reports.id, id), reportVisibleTo(caller)));
  if (!report) throw new Refusal(notice("record.notFound"));
  return report;
}

/** Call it in a transaction, which then holds the report. */
export async function draftToChange(db: Database, caller: Caller, id: string): Promise<ReportRow> {
  await db.lock(`report ${id}`);
  const report = await reportToSee(db, caller, id);
  if (report.issuedAt) throw new Refusal(notice("report.frozen"));
  return report;
}
