/** A task from its creation to its removal. */
import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { releaseFile, sweepFiles } from "#api/common/files/index.ts";
import { pathOfChoice, resolveRegionChoice } from "#api/common/regions/index.ts";
import { type Handover, requireSuccessorOpens } from "#api/identity/accounts/index.ts";
import { removeDocument, revokeGrants } from "#api/review/documents/index.ts";
import { CATEGORIES } from "#contract/common/findings.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { taskEndpoints, taskFields } from "#contract/oversight/tasks/endpoints.ts";
import { type TaskStatus, taskLink } from "#contract/oversight/tasks/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { type TaskRegion, taskItems, tasks } from "#schema/oversight/tasks.ts";
import { type Task, taskToChange, taskToManage } from "./access.ts";
import { advanceQueue } from "./advance.ts";
import { itemsChanged, removingTask } from "./events.ts";
import { countAllItems } from "./figures.ts";
import { comparable } from "./watch-words.ts";

type Fields = z.output<typeof taskFields>;
type Edit = z.output<typeof taskEndpoints.edit.input>;
type Removal = z.output<typeof taskEndpoints.remove.input>;

export function createTask(context: Context, fields: Fields): Promise<{ id: string }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const owned = { institutionId: caller.institutionId, ownerId: caller.userId };
    const created = only(
      await db
        .insert(tasks)
        .values({ ...(await columnsOf(db, fields)), ...owned })
        .returning({ id: tasks.id }),
    );
    await audit(context, "change", notice("audit.taskCreated"), taskLink(created.id));
    return created;
  });
}

export function editTask(context: Context, { id, version, overwrite, ...fields }: Edit): Promise<void> {
  const { db, jobs, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    const columns = await columnsOf(db, fields);
    if (task.version !== version && !overwrite) {
      // The same form posted twice finds its own edit there.
      if (isDeepStrictEqual({ ...task, ...columns }, task)) return;
      throw Refusal.ofField("overwrite", notice("task.changed"));
    }
    await db
      .update(tasks)
      .set({ ...columns, version: task.version + 1 })
      .where(eq(tasks.id, id));
    await jobs.enqueue(advanceQueue, { taskId: id });
    await audit(context, "change", notice("audit.taskEdited"), taskLink(id));
  });
}

async function columnsOf(db: Database, fields: Fields): Promise<Pick<Task, keyof Fields>> {
  const { name, note, periodFrom = null, periodTo = null } = fields;
  if (periodFrom && periodTo && periodTo < periodFrom) throw Refusal.ofField("periodTo", notice("task.periodReversed"));
  const regions = new Map<string, TaskRegion>();
  for (const typed of fields.regions.filter(Boolean)) {
    const choice = await resolveRegionChoice(db, typed, "regions");
    const label = regionLabel(pathOfChoice(choice));
    regions.set(label, { code: choice.region.code, isOwnLevel: choice.isOwnLevel, label });
  }
  const spellings = fields.watchWords.map(comparable);
  return {
    name,
    note,
    periodFrom,
    periodTo,
    regions: [...regions.values()],
    documentTypes: [...new Set(fields.documentTypes)].sort(),
    categories: CATEGORIES.filter((category) => fields.categories.includes(category)),
    watchWords: fields.watchWords.filter(
      (word, index) => spellings[index] && spellings.indexOf(comparable(word)) === index,
    ),
  };
}

export function setStatus(context: Context, id: string, status: TaskStatus): Promise<void> {
  const { db, jobs, caller } = context;
  return db.transaction(async () => {
    const task = await taskToManage(db, caller, id);
    if (task.status === status) return;
    if (task.status === "finished" && status === "paused") throw new Refusal(notice("task.finished"));
    const isFinishing = status === "finished";
    const { waiting } = await countAllItems(db, id);
    if (isFinishing && waiting > 0) throw new Refusal(notice("task.stillWaiting", { count: waiting }));
    await db
      .update(tasks)
      .set({ status, finishedAt: isFinishing ? new Date() : null })
      .where(eq(tasks.id, id));
    if (status === "running") await jobs.enqueue(advanceQueue, { taskId: id });
    await audit(context, "change", notice(`audit.task.${status}`), taskLink(id));
  });
}

/** What was not yet reviewed goes with the task. Its documents stay with their owner unless they are erased too. */
export async function removeTask(context: Context, { id, erasesDocuments }: Removal): Promise<{ kept: number }> {
  const { db, caller } = context;
  const documentIds = await db.transaction(async () => {
    await taskToManage(db, caller, id);
    const items = await db
      .select({ fileId: taskItems.fileId, documentId: taskItems.documentId })
      .from(taskItems)
      .where(eq(taskItems.taskId, id));
    const documentIds = items.flatMap((item) => item.documentId ?? []);
    await removingTask.publish(context, { id, documentIds });
    await db.delete(tasks).where(eq(tasks.id, id));
    for (const fileId of new Set(items.flatMap((item) => item.fileId ?? []))) await releaseFile(db, fileId);
    await revokeGrants(db, { reason: "assignment", causeId: id });
    await audit(context, "change", notice("audit.taskRemoved"), taskLink(id));
    await itemsChanged.publish(context, { documentIds });
    return documentIds;
  });
  await sweepFiles(context);
  if (!erasesDocuments) return { kept: documentIds.length };

  // One transaction each, so that other users' pages are answered in between.
  let kept = 0;
  for (const documentId of documentIds) {
    await removeDocument(context, documentId).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.notice.key !== "record.notFound") kept++;
    });
  }
  return { kept };
}

/** The documents and their grants are moved by their own area. */
export async function handOverTasks(db: Database, { fromUserId, toUserId, institutionId }: Handover): Promise<void> {
  const owned = await db
    .update(tasks)
    .set({ ownerId: toUserId })
    .where(and(eq(tasks.ownerId, fromUserId), eq(tasks.institutionId, institutionId)))
    .returning({ id: tasks.id });
  const assigned = await db
    .update(taskItems)
    .set({ assigneeId: toUserId })
    .where(eq(taskItems.assigneeId, fromUserId))
    .returning({ id: taskItems.id });
  if (owned.length + assigned.length > 0) await requireSuccessorOpens(db, toUserId, "/stock");
}
