/** Who may see and who may run a task, and which of its documents they are shown. */
import { and, eq, isNull, or, type SQL, sql } from "drizzle-orm";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";

export type Task = typeof tasks.$inferSelect;
export type Item = typeof taskItems.$inferSelect;

/** As with a document: its owner, and the colleagues who may see all of the institution's files. */
export function canManage({ institutionId, userId, filePermission }: Caller, task: Task): boolean {
  return task.institutionId === institutionId && (filePermission === 2 || task.ownerId === userId);
}

/** The same, as a condition on `tasks`. */
export function taskManagedBy({ institutionId, userId, filePermission }: Caller): SQL {
  return sql`(${tasks.institutionId} = ${institutionId}
    and ${filePermission === 2 ? sql`true` : eq(tasks.ownerId, userId)})`;
}

/** A condition on `tasks`: those that the caller runs, and those with documents assigned to them. */
export function taskVisibleTo(caller: Caller): SQL {
  const assigned = sql`select ${taskItems.taskId} from ${taskItems} where ${eq(taskItems.assigneeId, caller.userId)}`;
  return sql`(${taskManagedBy(caller)} or (${eq(tasks.institutionId, caller.institutionId)} and ${tasks.id} in (${assigned})))`;
}

export async function taskToSee(db: Database, caller: Caller, id: string): Promise<Task> {
  const [task] = await db
    .select()
    .from(tasks)
    .where(and(eq(tasks.id, id), taskVisibleTo(caller)));
  if (!task) throw new Refusal(notice("record.notFound"));
  return task;
}

/** Inside a transaction it also holds the task, so that changes to it and its items take turns. */
export async function taskToManage(db: Database, caller: Caller, id: string): Promise<Task> {
  const task = await holdTask(db, id);
  if (task && canManage(caller, task)) return task;
  await taskToSee(db, caller, id);
  throw new Refusal(notice("access.denied"));
}

export async function taskToChange(db: Database, caller: Caller, id: string): Promise<Task> {
  return unfinished(await taskToManage(db, caller, id));
}

export function unfinished(task: Task): Task {
  if (task.status === "finished") throw new Refusal(notice("task.finished"));
  return task;
}

export async function holdTask(db: Database, id: string): Promise<Task | undefined> {
  const [task] = await db.select().from(tasks).where(eq(tasks.id, id)).for("no key update");
  return task;
}

/** How `documents` is joined to `taskItems`. */
export const ITS_DOCUMENT: SQL = eq(documents.id, taskItems.documentId);

/** A condition on `taskItems` joined to `documents`: all of the task's for who runs it, else the assigned ones. */
export function itemsOfTask(task: Task, caller: Caller): SQL {
  return sql`(${and(
    eq(taskItems.taskId, task.id),
    canManage(caller, task) ? undefined : eq(taskItems.assigneeId, caller.userId),
    or(isNull(taskItems.documentId), visibleTo(caller)),
  )})`;
}

/** A condition on `documents`: those of the task that the caller may see. */
export function documentsOfTask(task: Task, caller: Caller): SQL {
  return sql`exists (select from ${taskItems} where ${ITS_DOCUMENT} and ${itemsOfTask(task, caller)})`;
}
