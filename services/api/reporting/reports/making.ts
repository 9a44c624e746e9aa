/** Taking a report's figures and cases: when it is made, and again whenever a draft is updated. */

import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import { taskManagedBy, taskToManage } from "#api/oversight/tasks/index.ts";
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import type { Caller } from "#contract/common/people.ts";
import { daysOf } from "#contract/common/periods.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { reportFigures } from "#contract/reporting/reports/endpoints.ts";
import { type Cycle, mayCountYear, type Period, reportLink } from "#contract/reporting/reports/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { reports } from "#schema/reporting/reports.ts";
import type { ReportRow } from "./access.ts";
import { annualSource } from "./annual-source.ts";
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

export function makeAnnualReport(context: Context, asked: Period): Promise<string> {
  const { db, caller } = context;
  const today = dayOf(new Date());
  if (asked.from < "2000") throw Refusal.ofField("from", notice("report.periodTooEarly"));
  if (asked.from > today) throw Refusal.ofField("from", notice("index.periodAhead"));
  if (asked.to < asked.from) throw Refusal.ofField("to", notice("task.periodReversed"));
  // Days that have not come would be compared with days of the year before that did.
  const isUnended = asked.to > today;
  const period = { from: asked.from, to: isUnended ? today : asked.to };
  const name = nameOfPeriod(period);
  return db.transaction(async () => {
    const id = await makeReport(db, caller, await annualSource(context, period), {
      kind: "annual",
      period,
      title: `关于${name}公平竞争审查工作情况的报告`,
      opening: `根据《公平竞争审查条例》及其实施办法，现将${name}公平竞争审查工作情况报告如下。`,
      advice: "",
    });
    await audit(context, "change", notice("audit.reportMade"), reportLink(id));
    return id;
  });
}

function nameOfPeriod({ from, to }: Period): string {
  const year = Number(from.slice(0, 4));
  const whole = daysOf(year);
  return from === whole.from && to === whole.to ? `${year}年度` : `${officialDate(from)}至${officialDate(to)}`;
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

/** What the report would hold if it were made now. Undefined if what it counts is gone, or no longer the caller's to count. */
export async function freshSnapshot(
  context: Context,
  { kind, period, taskId }: ReportRow,
): Promise<Snapshot | undefined> {
  const { db, caller } = context;
  if (period && kind === "annual")
    return mayCountYear(caller) ? snapshotOf(db, caller, await annualSource(context, period)) : undefined;
  if (period) return snapshotOf(db, caller, await periodSource(db, caller, period));
  const [task] = taskId
    ? await db
        .select()
        .from(tasks)
        .where(and(eq(tasks.id, taskId), taskManagedBy(caller)))
    : [];
  return task && snapshotOf(db, caller, await taskSource(db, caller, task));
}

export async function isStale(context: Context, report: ReportRow): Promise<boolean> {
  const fresh = report.issuedAt ? undefined : await freshSnapshot(context, report);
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
