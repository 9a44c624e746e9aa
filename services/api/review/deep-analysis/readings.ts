/** A document's one reading by the model. Whoever changes it holds the document, and so takes turns. */
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import { giveUnitBack, spendUnit } from "#api/identity/quota/index.ts";
import type { Document } from "#api/review/documents/index.ts";
import { notice } from "#contract/notices.ts";
import { ACTIVE_READING_STATES } from "#contract/review/deep-analysis/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import type { Queue } from "#platform/jobs.ts";
import { modelReadings, readSegments } from "#schema/review/deep-analysis.ts";

export type ReadingRow = typeof modelReadings.$inferSelect;
export type Attempt = { documentId: string; attempt: number };

/** It has lanes of its own, so no review by the engine waits behind a model. */
export const readingQueue: Queue<Attempt> = {
  name: "read-by-model",
  data: z.object({ documentId: z.string(), attempt: z.number() }),
};

export const readingTopic = (documentId: string): string => `reading:${documentId}`;

export function ofDocument(documentId: string): SQL {
  return eq(modelReadings.documentId, documentId);
}

export async function activeReading(db: Database, documentId: string): Promise<ReadingRow | undefined> {
  const isActive = inArray(modelReadings.state, [...ACTIVE_READING_STATES]);
  const [reading] = await db
    .select()
    .from(modelReadings)
    .where(and(ofDocument(documentId), isActive));
  return reading;
}

/** Queues a new attempt, which ends any earlier one. */
export async function queueReading({ db, jobs, signals }: Platform, reading: ReadingRow): Promise<void> {
  const { documentId } = reading;
  const attempt = reading.attempt + 1;
  await db.update(modelReadings).set({ attempt, state: "queued" }).where(ofDocument(documentId));
  await jobs.enqueue(readingQueue, { documentId, attempt });
  await signals.send(readingTopic(documentId));
}

type Ending = Pick<ReadingRow, "state"> & Partial<Pick<ReadingRow, "cause" | "discarded">>;

/** Only a reading of the whole text costs a unit. The segments of any other are kept, for the next to go on from. */
export async function endReading({ db, signals }: Platform, reading: ReadingRow, ending: Ending): Promise<void> {
  const { documentId, holdId } = reading;
  const isDone = ending.state === "done";
  await db
    .update(modelReadings)
    .set({ ...ending, holdId: null, endedAt: new Date() })
    .where(ofDocument(documentId));
  if (holdId) await (isDone ? spendUnit : giveUnitBack)(db, holdId);
  if (isDone) await db.delete(readSegments).where(eq(readSegments.documentId, documentId));
  await signals.send(readingTopic(documentId));
}

/** A reading waits for the engine, and starts again if the engine has been over the document meanwhile. */
export async function followEngine(platform: Platform, { id, status }: Document): Promise<void> {
  const reading = await activeReading(platform.db, id);
  if (!reading) return;
  if (status === "failed") await endReading(platform, reading, { state: "refused", cause: notice("reading.noText") });
  else await queueReading(platform, reading);
}

export async function cancelReading(platform: Platform, documentId: string): Promise<void> {
  const reading = await activeReading(platform.db, documentId);
  if (reading) await endReading(platform, reading, { state: "cancelled" });
}
