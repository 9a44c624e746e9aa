/** What a person does to a task's documents: retry, assign, correct and remove. */

import { and, asc, eq, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sweepFiles } from "#api/common/files/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { membersOf } from "#api/identity/accounts/index.ts";
import { removeDocument, replaceGrants } from "#api/review/documents/index.ts";
import { menuOf } from "#contract/common/menu.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";
import {
  documentsOfTask,
  ITS_DOCUMENT,
  type Item,
  itemsOfTask,
  type Task,
  taskToChange,
  taskToSee,
  unfinished,
} from "./access.ts";
import { advanceQueue, releaseIfUnused, wake } from "./advance.ts";
import { itemsChanged, removingItem } from "./events.ts";
import { itemsMatching } from "./item-list.ts";
import { listUnits } from "./units.ts";

type Assignment = z.output<typeof taskEndpoints.assign.input>;
type Correction = z.output<typeof taskEndpoints.correctItem.input>;

export function retryFailed(context: Context, id: string): Promise<{ retried: number; unrecoverable: number }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await taskToChange(db, caller, id);
    const ofTask = eq(taskItems.taskId, id);
    const hasFailed = sql`exists (select from ${documents} where ${ITS_DOCUMENT} and ${eq(documents.status, "failed")})`;
    const due = await db
      .update(taskItems)
      .set({ isDueAgain: true })
      .where(and(ofTask, hasFailed))
      .returning({ id: taskItems.id });
    if (due.length > 0) await wake(context, id);
    return {
      retried: due.length,
      unrecoverable: await db.$count(taskItems, and(ofTask, isNotNull(taskItems.problem))),
    };
  });
}

/** Those who can open the task's screen, and so can be given its documents. */
export async function listColleagues(db: Database, { institutionId }: Task): Promise<{ id: string; name: string }[]> {
  const members = await membersOf(db, institutionId);
  return members
    .filter((user) => menuOf(user).includes("/stock"))
    .map(({ id, displayName }) => ({ id, name: displayName }));
}

export function assign(context: Context, { id, which, assigneeIds }: Assignment): Promise<{ assigned: number }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = await taskToChange(db, caller, id);
    const assignees = (await listColleagues(db, task)).filter((colleague) => assigneeIds.includes(colleague.id));
    if (assignees.length < new Set(assigneeIds).size) throw Refusal.ofField("assigneeIds", notice("task.notColleague"));
    const isChosen = Array.isArray(which)
      ? and(itemsOfTask(task, caller), inArray(taskItems.id, which))
      : itemsMatching(task, caller, which);
    const items = await db
      .select({ id: taskItems.id, assigneeId: taskItems.assigneeId })
      .from(taskItems)
      .leftJoin(documents, ITS_DOCUMENT)
      .where(and(isChosen, isNull(taskItems.problem), isNull(taskItems.duplicateOfId)))
      .orderBy(asc(taskItems.createdAt), taskItems.id);
    if (items.length === 0) throw Refusal.ofField("which", notice("task.nothingToAssign"));

    // An analysis that ends takes its document and then its item. Taking them in the same order avoids a deadlock.
    await db.select({ id: documents.id }).from(documents).where(documentsOfTask(task, caller)).for("key share");
    const takers = assignees.length > 0 ? assignees.map((assignee) => assignee.id) : [null];
    for (const [turn, assigneeId] of takers.entries()) {
      const share = items.filter((item, index) => index % takers.length === turn && item.assigneeId !== assigneeId);
      if (share.length === 0) continue;
      await db
        .update(taskItems)
        .set({ assigneeId })
        .where(
          inArray(
            taskItems.id,
            share.map((item) => item.id),
          ),
        );
      await audit(context, "change", notice("audit.taskAssigned", { count: share.length }), taskLink(id));
      if (!assigneeId || assigneeId === caller.userId) continue;
      await sendMessage(context, [assigneeId], {
        what: notice("message.taskAssigned", { name: task.name, count: share.length }),
        link: `${taskLink(id)}&tab=documents&assignee=${assigneeId}`,
      });
    }
    await writeGrants(db, id);
    return { assigned: items.length };
  });
}

async function writeGrants(db: Database, taskId: string): Promise<void> {
  const items = await db
    .select({ documentId: taskItems.documentId, userId: taskItems.assigneeId })
    .from(taskItems)
    .where(eq(taskItems.taskId, taskId));
  const openings = items.flatMap(({ documentId, userId }) =>
    documentId && userId ? { documentId, userId, mayDecide: true } : [],
  );
  await replaceGrants(db, { reason: "assignment", causeId: taskId }, openings);
}

/** Whoever verifies a document may correct it, and so an assignee may too. */
export function correctItem(context: Context, { id, itemId, industry, unitId }: Correction): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const task = unfinished(await taskToSee(db, caller, id));
    const { documentId } = await itemToSee(context, task, itemId);
    if (unitId && !(await listUnits(db, task)).some((unit) => unit.id === unitId))
      throw Refusal.ofField("unitId", notice("task.unitUnknown"));
    await db
      .update(taskItems)
      .set({ industry, industrySource: "person", unitId: unitId ?? null })
      .where(eq(taskItems.id, itemId));
    if (documentId) await itemsChanged.publish(context, { documentIds: [documentId] });
    await audit(context, "change", notice("audit.taskItemCorrected"), taskLink(id));
  });
}

/** Erases the task's own document. The original of a spot check is not touched. */
export async function removeItem(context: Context, id: string, itemId: string): Promise<void> {
  const { db, jobs, caller } = context;
  await db.transaction(async () => {
    const { documentId, fileId } = await itemToSee(context, await taskToChange(db, caller, id), itemId);
    await removingItem.publish(context, { id: itemId });
    await audit(context, "change", notice("audit.taskItemRemoved"), taskLink(id));
    // The item goes with its document.
    if (documentId) return removeDocument(context, documentId);
    await db.delete(taskItems).where(eq(taskItems.id, itemId));
    if (fileId) await releaseIfUnused(db, fileId);
    await jobs.enqueue(advanceQueue, { taskId: id });
  });
  await sweepFiles(context);
}

async function itemToSee({ db, caller }: Context, task: Task, itemId: string): Promise<Item> {
  const [found] = await db
    .select({ item: taskItems })
    .from(taskItems)
    .leftJoin(documents, ITS_DOCUMENT)
    .where(and(eq(taskItems.id, itemId), itemsOfTask(task, caller)));
  if (!found) throw new Refusal(notice("record.notFound"));
  return found.item;
}
