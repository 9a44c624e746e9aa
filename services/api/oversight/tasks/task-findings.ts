/** What reports and work orders take from a task. */
import { and, asc, eq } from "drizzle-orm";
import type { Document } from "#api/review/documents/index.ts";
import type { Decision } from "#contract/common/findings.ts";
import type { Industry } from "#contract/common/industries.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents, findings } from "#schema/review/documents.ts";
import { ITS_DOCUMENT, itemsOfTask, type Task } from "./access.ts";
import { isCountedIn, WAS_READ } from "./counting.ts";

export type TaskFinding = {
  finding: typeof findings.$inferSelect;
  document: Pick<Document, "id" | "title" | "number" | "issuer" | "issuedOn">;
  industry: Industry;
  unit: { id: string; name: string } | null;
};

/** The very findings that `taskFigures` counts under this decision, document by document. */
export function taskFindings(db: Database, caller: Caller, task: Task, decision: Decision): Promise<TaskFinding[]> {
  const { id, title, number, issuer, issuedOn } = documents;
  return db
    .select({
      finding: findings,
      document: { id, title, number, issuer, issuedOn },
      industry: taskItems.industry,
      unit: { id: institutions.id, name: institutions.name },
    })
    .from(taskItems)
    .innerJoin(documents, ITS_DOCUMENT)
    .innerJoin(findings, eq(findings.documentId, documents.id))
    .leftJoin(institutions, eq(institutions.id, taskItems.unitId))
    .where(and(itemsOfTask(task, caller), WAS_READ, isCountedIn(task), eq(findings.decision, decision)))
    .orderBy(asc(taskItems.createdAt), asc(taskItems.id), asc(findings.start));
}

/** The task that a document belongs to, and the unit that issued it if known. The caller has checked the document. */
export async function taskOfDocument(
  db: Database,
  documentId: string,
): Promise<{ taskId: string; unitId: string | null } | undefined> {
  const [item] = await db
    .select({ taskId: taskItems.taskId, unitId: taskItems.unitId })
    .from(taskItems)
    .where(eq(taskItems.documentId, documentId));
  return item;
}

/** A finished task's totals rest on its documents, so they stay as they are unless it is reopened. */
export async function keepFinishedTask(db: Database, documentId: string): Promise<void> {
  const [finished] = await db
    .select({ id: tasks.id })
    .from(taskItems)
    .innerJoin(tasks, eq(tasks.id, taskItems.taskId))
    .where(and(eq(taskItems.documentId, documentId), eq(tasks.status, "finished")));
  if (finished) throw new Refusal(notice("task.finished"));
}
