/** Documents that a job brings in for their owner. Whoever runs the batch has checked the rights, and reports on it. */
import { and, eq, isNull } from "drizzle-orm";
import { releaseFile, type StoredFile } from "#api/common/files/index.ts";
import { only } from "#platform/database/index.ts";
import type { Platform } from "#platform/index.ts";
import { documents } from "#schema/review/documents.ts";
import { batchQueue } from "./analysis-job.ts";
import type { Details } from "./details.ts";
import { documentCorrected, documentsChanged, removingDocument } from "./events.ts";
import { requeue, titleOfFile } from "./lifecycle.ts";
import type { Document } from "./visibility.ts";

type Arrival = Pick<Document, "institutionId" | "ownerId" | "origin" | "stage"> &
  Partial<Pick<Document, "seriesId" | "revision">>;

/** The document takes over a file that is already claimed. Call it in a transaction. */
export async function addToBatch(
  platform: Platform,
  file: Pick<StoredFile, "id" | "name">,
  arrival: Arrival,
): Promise<string> {
  const { db, jobs } = platform;
  const { id, run } = only(
    await db
      .insert(documents)
      .values({ ...arrival, fileId: file.id, title: titleOfFile(file.name) })
      .returning(),
  );
  await jobs.enqueue(batchQueue, { documentId: id, run }, arrival.ownerId);
  await documentsChanged.publish(platform, { documentIds: [id] });
  return id;
}

/** Erases a document that nobody has worked on, and that its batch turns out not to want. Call it in a transaction. */
export async function dropFromBatch(platform: Platform, { id, fileId }: Document): Promise<void> {
  await removingDocument.publish(platform, { id });
  await platform.db.delete(documents).where(eq(documents.id, id));
  await releaseFile(platform.db, fileId);
}

/** Does nothing unless the document's last analysis failed. Call it in a transaction. */
export async function retryInBatch(platform: Platform, id: string): Promise<void> {
  const [document] = await platform.db.select().from(documents).where(eq(documents.id, id)).for("update");
  if (document?.status === "failed") await requeue(platform, document, batchQueue);
}

/** Puts what is known from elsewhere in place of what the text gave, unless a person has corrected it already. */
export async function settleDetails(platform: Platform, id: string, details: Partial<Details>): Promise<void> {
  const settled = await platform.db
    .update(documents)
    .set({ ...details, correctedAt: new Date() })
    .where(and(eq(documents.id, id), isNull(documents.correctedAt)))
    .returning({ id: documents.id });
  if (settled.length > 0) await documentCorrected.publish(platform, { id });
}
