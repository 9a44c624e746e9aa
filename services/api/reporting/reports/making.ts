/** Taking a report's figures and cases: when it is made, and again whenever a draft is updated. */
import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { taskManagedBy, taskToManage } from "#api/oversight/tasks/index.ts";
import { officialDate } from "#contract/common/calendar.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice } from "#contract/notices.ts";
import { reportFigures } from "#contract/reporting/reports/endpoints.ts";
import { type Cycle, type Period, reportLink } from "#contract/reporting/reports/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { reports } from "#schema/reporting/reports.ts";
import type { ReportRow } from "./access.ts";
import { type DraftedCase, draftCases, replaceCases } from "./cases.ts";
import { periodSource, type Source, taskSource } from "./sources.ts";

type Snapshot = Pick<ReportRow, "issuer" | "scope" | "figures" | "figuresAt" | "basis"> & { cases: DraftedCase[] };
type Heading = Pick<typeof reports.$inferInsert, "kind" | "taskId" | "period" | "title" | "opening" | "advice">;

const CYCLE_TITLES: Record<Cycle, string> = { weekly: "周报", monthly: "月报", quarterly: "季报" };

export function makeTaskReport(context: Context, taskId: string): Promise<string> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToManage(db, caller, taskId);
    const id = await makeReport(db, caller, await taskSource(db, caller, task), {
      kind: "task",
      taskId,
      title: `关于${task.name}情况的报告`,
      opening: `根据《公平竞争审查条例》及其实施办法，我单位组织开展了${task.name}。现将有关情况报告如下。`,
      advice: "",
    });
    await audit(context, "change", notice("audit.reportMade"), reportLink(id));
    return id;
  });
}

/** Call it in a transaction. */
export async function makePeriodicReport(db: Database, caller: Caller, cycle: Cycle, period: Period): Promise<string> {
  const title = `公平竞争审查${CYCLE_TITLES[cycle]}（${officialDate(period.from)}至${officialDate(period.to)}）`;
  return makeReport(db, caller, await periodSource(db, caller, period), {
    kind: cycle,
    period,
    title,
    opening: "",
    advice: "",
  });
}

async function makeReport(db: Database, caller: Caller, source: Source, heading: Heading): Promise<string> {
  const { cases, ...counted } = await snapshotOf(db, caller, source);
  const people = { institutionId: caller.institutionId, ownerId: caller.userId, savedById: caller.userId };
  const { id } = only(
    await db
      .insert(reports)
      .values({ ...heading, ...counted, ...people })
      .returning({ id: reports.id }),
  );
  await replaceCases(db, id, cases);
  return id;
}

/** What the report would hold if it were made now. Undefined if its task is gone, or no longer the caller's to run. */
export async function freshSnapshot(
  db: Database,
  caller: Caller,
  { period, taskId }: ReportRow,
): Promise<Snapshot | undefined> {
  if (period) return snapshotOf(db, caller, await periodSource(db, caller, period));
  const [task] = taskId
    ? await db
        .select()
        .from(tasks)
        .where(and(eq(tasks.id, taskId), taskManagedBy(caller)))
    : [];
  return task && snapshotOf(db, caller, await taskSource(db, caller, task));
}

export async function isStale(db: Database, caller: Caller, report: ReportRow): Promise<boolean> {
  const fresh = report.issuedAt ? undefined : await freshSnapshot(db, caller, report);
  return fresh !== undefined && fresh.basis !== report.basis;
}

async function snapshotOf(db: Database, caller: Caller, { scope, figures, confirmed }: Source): Promise<Snapshot> {
  const content = {
    issuer: (await getInstitution(db, caller.institutionId)).name,
    scope,
    // Parsing drops the task's figures that a report does not print, so that they cannot make it stale.
    figures: reportFigures.parse(figures),
    cases: await draftCases(db, caller, confirmed),
  };
  return {
    ...content,
    figuresAt: new Date(),
    basis: createHash("sha256").update(JSON.stringify(content)).digest("hex"),
  };
}
