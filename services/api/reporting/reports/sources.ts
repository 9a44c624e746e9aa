/** What a report counts: the documents of a task, or those that arrived in a period. */

import { and, count, countDistinct, desc, eq, gte, inArray, isNull, lt, ne, type SQL, sql } from "drizzle-orm";
import { figuresOfLedger } from "#api/oversight/ledgers/index.ts";
import {
  canManage,
  countAgainstScope,
  documentsOfTask,
  isCountedIn,
  type Task,
  taskFigures,
} from "#api/oversight/tasks/index.ts";
import { COUNTED_RISK, IS_COUNTED, visibleTo } from "#api/review/documents/index.ts";
import { officialDate, startOfDay } from "#contract/common/calendar.ts";
import { CATEGORIES, type Decision, FINDING_RISKS, type ReviewStatus } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import type { ReportFigures } from "#contract/reporting/reports/endpoints.ts";
import type { Period } from "#contract/reporting/reports/values.ts";
import { MEASURE_RISKS } from "#contract/review/documents/values.ts";
import type { Database } from "#platform/database/index.ts";
import { countWhere } from "#platform/database/lists.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { workOrders } from "#schema/oversight/work-orders.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { countOrders } from "./rectification.ts";
import { describeScope } from "./task-scope.ts";

export type Source = {
  /** Says in Chinese what was counted. */
  scope: string;
  figures: ReportFigures;
  /** A condition on `findings` joined to `documents`: those that the figures count as confirmed. */
  confirmed: SQL | undefined;
};

/** A document that waits or has failed may keep findings from an earlier analysis, which no figure counts. */
const WAS_READ = inArray(documents.status, ["reviewed", "partial"]);
const IS_CONFIRMED = eq(findings.decision, "confirmed");

function hasFinding(which: SQL | undefined): SQL {
  return sql`exists (select from ${findings} where ${and(eq(findings.documentId, documents.id), IS_COUNTED, which)})`;
}

export async function taskSource(db: Database, caller: Caller, task: Task): Promise<Source> {
  const ofTask = documentsOfTask(task, caller);
  const confirmed = and(ofTask, WAS_READ, isCountedIn(task), IS_CONFIRMED);
  const onItsDocuments = sql`${workOrders.documentId} in (select ${documents.id} from ${documents} where ${ofTask})`;
  const withConfirmed = and(ofTask, WAS_READ, hasFinding(and(isCountedIn(task), IS_CONFIRMED)));
  const orders = await countOrders(db, caller, onItsDocuments, withConfirmed);
  const byFindingRisk = await countByRisk(db, and(ofTask, WAS_READ, isCountedIn(task)));
  const byUnit = await countByUnit(db, and(ofTask, WAS_READ), isCountedIn(task));
  const ledger = canManage(caller, task) ? await figuresOfLedger(db, task) : undefined;
  const figures = { ...(await taskFigures(db, caller, task)), byFindingRisk, byUnit, orders, ledger };
  return { scope: describeScope(task, await countAgainstScope(db, caller, task)), figures, confirmed };
}

/** The built-in samples are fictional, and so are in no figure. */
export async function periodSource(db: Database, caller: Caller, { from, to }: Period): Promise<Source> {
  const [start, end] = [startOfDay(from), startOfDay(to, 1)];
  const arrived = and(
    visibleTo(caller),
    ne(documents.origin, "sample"),
    gte(documents.createdAt, start),
    lt(documents.createdAt, end),
  );
  const read = and(arrived, WAS_READ);
  const issuedThen = and(gte(workOrders.createdAt, start), lt(workOrders.createdAt, end));
  return {
    scope: `本报告统计${officialDate(from)}至${officialDate(to)}上传、报告人有权查看的文件，以及本单位同期下发的工单。`,
    figures: {
      ...(await countDocuments(db, arrived)),
      ...(await countFindings(db, and(read, IS_COUNTED))),
      byFindingRisk: await countByRisk(db, and(read, IS_COUNTED)),
      confirmedDocuments: await db.$count(documents, and(read, hasFinding(IS_CONFIRMED))),
      suspectedDocuments: await db.$count(documents, and(read, hasFinding(eq(findings.decision, "suspected")))),
      findingsOutside: 0,
      byIndustry: [],
      orders: await countOrders(db, caller, issuedThen, and(read, hasFinding(IS_CONFIRMED))),
    },
    confirmed: and(read, IS_CONFIRMED),
  };
}

async function countDocuments(db: Database, which: SQL | undefined): Promise<Pick<ReportFigures, "counts" | "byRisk">> {
  const isConfirmed = hasFinding(and(IS_CONFIRMED, eq(findings.risk, documents.risk)));
  const rows = await db
    .select({
      status: documents.status,
      risk: COUNTED_RISK,
      all: count(),
      confirmed: countWhere(isConfirmed),
    })
    .from(documents)
    .where(which)
    .groupBy(sql`1, 2`);
  const having = (...statuses: ReviewStatus[]): typeof rows => rows.filter(({ status }) => statuses.includes(status));
  const sum = (some: typeof rows, of: "all" | "confirmed" = "all"): number =>
    some.reduce((total, row) => total + row[of], 0);
  return {
    counts: {
      received: sum(rows),
      reviewed: sum(having("reviewed")),
      partial: sum(having("partial")),
      failed: sum(having("failed")),
      duplicate: 0,
      waiting: sum(having("queued", "analysing")),
    },
    byRisk: MEASURE_RISKS.map((key) => {
      const placed = having("reviewed", "partial").filter(({ risk }) => risk === key);
      return { key, documents: sum(placed), confirmedDocuments: sum(placed, "confirmed") };
    }),
  };
}

async function countFindings(
  db: Database,
  which: SQL | undefined,
): Promise<Pick<ReportFigures, "findings" | "byCategory">> {
  const rows = await db
    .select({ category: findings.category, decision: findings.decision, findings: count() })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(which)
    .groupBy(findings.category, findings.decision);
  const tally = (decision: Decision, category?: string): number =>
    rows
      .filter((row) => row.decision === decision && (!category || row.category === category))
      .reduce((sum, row) => sum + row.findings, 0);
  return {
    findings: { suspected: tally("suspected"), confirmed: tally("confirmed"), rejected: tally("rejected") },
    byCategory: CATEGORIES.map((key) => ({
      key,
      confirmedFindings: tally("confirmed", key),
      suspectedFindings: tally("suspected", key),
    })),
  };
}

/** Each column adds up to a number in the report's text. */
async function countByRisk(db: Database, which: SQL | undefined): Promise<ReportFigures["byFindingRisk"]> {
  const rows = await db
    .select({ decision: findings.decision, risks: sql<string[]>`json_agg(${findings.risk})` })
    .from(findings)
    .innerJoin(documents, eq(documents.id, findings.documentId))
    .where(which)
    .groupBy(documents.id, findings.decision);
  return FINDING_RISKS.map((key) => {
    const under = (decision: Decision): string[][] =>
      rows.flatMap((row) => (row.decision === decision ? [row.risks] : []));
    const findingsOf = (decision: Decision): number =>
      under(decision)
        .flat()
        .filter((risk) => risk === key).length;
    const documentsOf = (decision: Decision): number =>
      under(decision).filter((risks) => FINDING_RISKS.find((risk) => risks.includes(risk)) === key).length;
    return {
      key,
      confirmedFindings: findingsOf("confirmed"),
      confirmedDocuments: documentsOf("confirmed"),
      suspectedFindings: findingsOf("suspected"),
      suspectedDocuments: documentsOf("suspected"),
    };
  });
}

/** The units with the most confirmed findings come first, and the documents that name no unit come last. */
async function countByUnit(db: Database, which: SQL | undefined, isCounted: SQL): Promise<ReportFigures["byUnit"]> {
  const confirmedFindings = countWhere(IS_CONFIRMED);
  return db
    .select({
      name: institutions.name,
      documents: countDistinct(documents.id),
      confirmedDocuments: countDistinct(sql`case when ${IS_CONFIRMED} then ${documents.id} end`),
      confirmedFindings,
      suspectedFindings: countWhere(eq(findings.decision, "suspected")),
    })
    .from(documents)
    .innerJoin(taskItems, eq(taskItems.documentId, documents.id))
    .leftJoin(institutions, eq(institutions.id, taskItems.unitId))
    .leftJoin(findings, and(eq(findings.documentId, documents.id), isCounted))
    .where(which)
    .groupBy(institutions.id)
    .orderBy(isNull(institutions.id), desc(confirmedFindings), institutions.name, institutions.id);
}
