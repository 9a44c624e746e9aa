/** Measures copy each other, so one clause is often flagged in many of a task's documents. */
import { and, countDistinct, desc, eq, gt, ne, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { decidableBy, decide, documentToDecide } from "#api/review/documents/index.ts";
import type { FindingRisk } from "#contract/common/findings.ts";
import type { Caller } from "#contract/common/people.ts";
import { Refusal } from "#contract/notices.ts";
import type { SharedClause, taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import { findStandard } from "#engine/standards/index.ts";
import type { Database } from "#platform/database/index.ts";
import { countedPage, type Page, type Paging, TOTAL } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { CLAUSE_ID, documents, findings } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, itemsOfTask, type Task, taskToSee, unfinished } from "./access.ts";
import { countOf, isCountedIn, WAS_READ, WORST_RISK } from "./counting.ts";

type DecisionInput = z.output<typeof taskEndpoints.decideClause.input>;

function findingsOfTask(task: Task, caller: Caller): SQL | undefined {
  return and(itemsOfTask(task, caller), WAS_READ, isCountedIn(task));
}

/** The commonest first, an order that deciding on one does not change. */
export async function listSharedClauses(
  db: Database,
  caller: Caller,
  task: Task,
  paging: Paging,
): Promise<Page<SharedClause>> {
  const spread = countDistinct(documents.id);
  const shared = db
    .select({
      id: CLAUSE_ID,
      quote: sql<string>`min(${findings.quote})`,
      standard: sql<string>`min(${findings.standard})`,
      reason: sql<string>`min(${findings.reason})`,
      risk: sql<FindingRisk>`(array_agg(${findings.risk} order by ${WORST_RISK}))[1]`,
      documents: spread,
      findings: { suspected: countOf("suspected"), confirmed: countOf("confirmed"), rejected: countOf("rejected") },
      total: TOTAL,
    })
    .from(taskItems)
    .innerJoin(documents, ITS_DOCUMENT)
    .innerJoin(findings, eq(findings.documentId, documents.id))
    .where(findingsOfTask(task, caller))
    .groupBy(CLAUSE_ID)
    .having(gt(spread, 1))
    .orderBy(desc(spread), CLAUSE_ID);
  const { records: rows, total } = await countedPage(paging, (limit, offset) => shared.limit(limit).offset(offset));
  return {
    records: rows.map((row) => ({ ...row, citation: findStandard(row.standard)?.citation ?? row.standard })),
    total,
  };
}

/**
 * Each document takes the decision in a transaction of its own, so that other users' pages are answered in between.
 * If that is cut short, deciding again goes on from there.
 */
export async function decideClause(
  context: Context,
  { id, clause, ...input }: DecisionInput,
): Promise<{ decided: number }> {
  const { db, caller } = context;
  const task = unfinished(await taskToSee(db, caller, id));
  const isOpenToCaller =
    input.decision === "suspected"
      ? and(eq(findings.decidedById, caller.userId), ne(findings.source, "reviewer"))
      : eq(findings.decision, "suspected");
  const open = await db
    .select({ findingId: findings.id, documentId: documents.id })
    .from(taskItems)
    .innerJoin(documents, ITS_DOCUMENT)
    .innerJoin(findings, eq(findings.documentId, documents.id))
    .where(and(findingsOfTask(task, caller), decidableBy(caller), eq(CLAUSE_ID, clause), isOpenToCaller));

  let decided = 0;
  for (const { findingId, documentId } of open) {
    try {
      await db.transaction(async () => {
        await documentToDecide(db, caller, documentId);
        if ((await db.$count(findings, and(eq(findings.id, findingId), isOpenToCaller))) === 0) return;
        await decide(context, { ...input, findingId });
        decided++;
      });
    } catch (error) {
      // A document that was removed or sent for analysis meanwhile is passed over, and the count shows it.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { decided };
}
