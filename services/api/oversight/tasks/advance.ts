/**
 * The job that takes a task's waiting items to review, a few at a time. So a pause has only those few to wait for,
 * tasks take turns, and a restart loses nothing: what is left to do is always read from the items.
 */

import { and, asc, eq, inArray, isNotNull, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import {
  claimFiles,
  getFile,
  releaseFile,
  type StoredFile,
  storeFile,
  sweepFiles,
  uploadedName,
} from "#api/common/files/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { addToBatch, batchLanes, grantDocument, retryInBatch } from "#api/review/documents/index.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { taskLink } from "#contract/oversight/tasks/values.ts";
import { unpackMember } from "#formats/read/containers/archive.ts";
import { writeMht } from "#formats/write/mht.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { JobWorker, Queue } from "#platform/jobs.ts";
import { errorCode } from "#platform/operator-error.ts";
import { files } from "#schema/common/files.ts";
import { type PackedDocument, taskItems, tasks } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";
import { holdTask, ITS_DOCUMENT, type Item, type Task } from "./access.ts";
import { searchAgain } from "./examine.ts";
import { countAllItems } from "./figures.ts";

export const advanceQueue: Queue<{ taskId: string }> = { name: "advance-task", data: z.object({ taskId: z.string() }) };

/** After this many steps, as through a run of duplicates, the job goes to the back of the queue. */
const MOST_STEPS = 20;

const AWAITS_ITS_TURN: SQL | undefined = or(
  taskItems.isDueAgain,
  and(isNull(taskItems.documentId), isNull(taskItems.problem), isNull(taskItems.duplicateOfId)),
);

export function advanceWorker(platform: Platform): JobWorker<{ taskId: string }> {
  return {
    async run({ taskId }) {
      for (let steps = 0; steps < MOST_STEPS; steps++) if (!(await step(platform, taskId))) return;
      await platform.jobs.enqueue(advanceQueue, { taskId });
    },
  };
}

/** To call in the transaction that gives a task more to review. */
export async function wake({ db, jobs }: Platform, taskId: string): Promise<void> {
  await db
    .update(tasks)
    .set({ busySince: new Date() })
    .where(and(eq(tasks.id, taskId), isNull(tasks.busySince)));
  await jobs.enqueue(advanceQueue, { taskId });
}

/** For a task whose job was given up, as when the disk was full. */
export async function wakeStalled({ db, jobs }: Platform): Promise<void> {
  const hasWaiting = sql`exists (select from ${taskItems} where ${and(eq(taskItems.taskId, tasks.id), AWAITS_ITS_TURN)})`;
  const due = await db
    .select({ taskId: tasks.id })
    .from(tasks)
    .where(and(eq(tasks.status, "running"), or(isNotNull(tasks.busySince), hasWaiting)));
  for (const task of due) await jobs.enqueue(advanceQueue, task);
}

/** Whether there may be more to do at once. */
async function step(platform: Platform, taskId: string): Promise<boolean> {
  const { db } = platform;
  const [task] = await db.select().from(tasks).where(eq(tasks.id, taskId));
  if (!task) return false;
  if (await searchAgain(db, task)) return true;
  // One more than the lanes, so that the next document is ready when a lane comes free.
  const room = batchLanes(platform) + 1 - (await countBeingRead(db, taskId));
  if (room <= 0) return false;

  const [item] = await db
    .select()
    .from(taskItems)
    .where(and(eq(taskItems.taskId, taskId), AWAITS_ITS_TURN))
    .orderBy(asc(taskItems.createdAt))
    .limit(1);
  if (!item) return reportIfDone(platform, taskId).then(() => false);
  if (task.status !== "running") return false;

  const isUnderWay = await start(platform, task, item);
  return !isUnderWay || room > 1;
}

function countBeingRead(db: Database, taskId: string): Promise<number> {
  const isOfTask = sql`exists (select from ${taskItems} where ${ITS_DOCUMENT} and ${eq(taskItems.taskId, taskId)})`;
  return db.$count(documents, and(inArray(documents.status, ["queued", "analysing"]), isOfTask));
}

/** Whether the item is now with the reader, as against settled some other way. */
async function start(platform: Platform, { id: taskId, ownerId }: Task, item: Item): Promise<boolean> {
  const { db } = platform;
  // Outside the transaction, which would hold up every page for as long as a large member takes.
  const unpacked = await unpack(platform, item, ownerId);
  let isArchiveSpent = false;
  const isUnderWay = await db.transaction(async () => {
    const task = await holdTask(db, taskId);
    const isItem = eq(taskItems.id, item.id);
    const [current] = await db.select().from(taskItems).where(and(isItem, AWAITS_ITS_TURN));
    if (!current || task?.status !== "running" || current.fileId !== item.fileId) {
      if (unpacked && "file" in unpacked) await releaseFile(db, unpacked.file.id);
      return false;
    }
    const outcome = await outcomeOf(platform, task, current, unpacked);
    await db
      .update(taskItems)
      .set({ fileId: null, member: null, isDueAgain: false, ...outcome })
      .where(isItem);
    if (current.member && current.fileId) isArchiveSpent = await releaseIfUnused(db, current.fileId);
    return Boolean(outcome.documentId);
  });
  if (isArchiveSpent) await sweepFiles(platform);
  return isUnderWay;
}

type Unpacked = { file: StoredFile } | { problem: Notice };

async function unpack(
  platform: Platform,
  { fileId, member, path }: Item,
  uploaderId: string,
): Promise<Unpacked | undefined> {
  if (!fileId || !member) return undefined;
  const archive = await getFile(platform.db, fileId);
  try {
    const document = documentIn(platform.files.pathOf(archive.hash), uploadedName(path), member);
    return { file: await storeFile(platform, { ...document, uploaderId }) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.notice };
    if (errorCode(error) === "ENOENT") return { problem: notice("document.originalLost") };
    throw error;
  }
}

/** A member that has attachments, or that came from a website, is saved with them and its address as one file. */
function documentIn(
  archivePath: string,
  name: string,
  member: PackedDocument,
): { name: string; content: AsyncIterable<Uint8Array> } {
  const { attachments = [], address } = member;
  const isPage = address !== undefined && /\.html$/.test(name);
  if (attachments.length === 0 && !isPage) return { name, content: unpackMember(archivePath, member) };
  const parts = [{ ...member, name }, ...attachments].map((part) => ({
    ...part,
    content: unpackMember(archivePath, part),
  }));
  return { name: name.replace(/(\.\w{2,5})?$/, ".mht"), content: writeMht(parts) };
}

async function outcomeOf(platform: Platform, task: Task, item: Item, unpacked?: Unpacked): Promise<Partial<Item>> {
  const { db } = platform;
  if (item.documentId) return retryInBatch(platform, item.documentId).then(() => ({ documentId: item.documentId }));
  if (unpacked && "problem" in unpacked) return unpacked;
  if (unpacked) await claimFiles(db, [unpacked.file.id], unpacked.file.uploaderId, "task");
  const file = unpacked?.file ?? (item.fileId && (await getFile(db, item.fileId)));
  if (!file) return { problem: notice("document.originalLost") };

  const duplicateOfId = await findTwin(db, task, item, file);
  if (duplicateOfId) return { duplicateOfId, fileId: file.id };

  const { institutionId, ownerId } = task;
  const documentId = await addToBatch(platform, file, {
    institutionId,
    ownerId,
    origin: item.origin,
    stage: item.stage,
  });
  if (item.assigneeId)
    await grantDocument(db, {
      reason: "assignment",
      causeId: task.id,
      documentId,
      userId: item.assigneeId,
      mayDecide: true,
    });
  return { documentId };
}

/**
 * The item whose document has the same content. Only this task's documents count, which whoever runs it may all see:
 * so the answer tells nothing of anyone else's files, and no finding is left out of the task's totals.
 */
async function findTwin(db: Database, task: Task, item: Item, { hash }: StoredFile): Promise<string | undefined> {
  const [twin] = await db
    .select({ id: taskItems.id })
    .from(files)
    .innerJoin(documents, eq(documents.fileId, files.id))
    .innerJoin(taskItems, ITS_DOCUMENT)
    .where(and(eq(files.hash, hash), eq(taskItems.taskId, task.id), ne(taskItems.id, item.id)))
    .limit(1);
  return twin?.id;
}

/** Gives up a ZIP, or an item's own file, once no item holds it. */
export async function releaseIfUnused(db: Database, fileId: string): Promise<boolean> {
  const [user] = await db.select({ id: taskItems.id }).from(taskItems).where(eq(taskItems.fileId, fileId)).limit(1);
  if (!user) await releaseFile(db, fileId);
  return !user;
}

/** One message for all that came in together. */
function reportIfDone(platform: Platform, taskId: string): Promise<void> {
  const { db } = platform;
  return db.transaction(async () => {
    const task = await holdTask(db, taskId);
    if (!task?.busySince) return;
    const counts = await countAllItems(db, taskId);
    if (counts.waiting > 0) return;
    await db.update(tasks).set({ busySince: null }).where(eq(tasks.id, taskId));
    const what = notice("message.taskReviewed", { name: task.name, ...counts });
    await sendMessage(platform, [task.ownerId], { what, link: taskLink(taskId) });
  });
}
