/** A document from its arrival to its removal. */
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { claimFiles, releaseFile, sweepFiles } from "#api/common/files/index.ts";
import type { Handover, Joining } from "#api/identity/accounts/index.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { isPending } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { documentEndpoints } from "#contract/review/documents/endpoints.ts";
import type { fileEndpoints } from "#contract/review/documents/upload-endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import type { Platform } from "#platform/index.ts";
import { documents, grants } from "#schema/review/documents.ts";
import { analysisQueue } from "./analysis-job.ts";
import { changingKind, documentCorrected, documentsChanged, removingDocument } from "./events.ts";
import { standingRisk } from "./findings.ts";
import { refuseIfFrozen } from "./freezing.ts";
import { keepReviewersDecisions } from "./history.ts";
import { progressTopic } from "./progress.ts";
import { type Document, documentToEdit } from "./visibility.ts";

type Arrivals = z.output<typeof fileEndpoints.saveAsDocuments.input>;
type Correction = z.output<typeof documentEndpoints.correct.input>;

/** The documents and their jobs are written together, so that a crash leaves both or neither. */
export function createDocuments(context: Context, { fileIds, origin, stage, kind }: Arrivals): Promise<string[]> {
  const { db, jobs, caller } = context;
  return db.transaction(async () => {
    const ids: string[] = [];
    for (const file of await claimFiles(db, fileIds, caller.userId, "document")) {
      const title = titleOfFile(file.name);
      const owned = { institutionId: caller.institutionId, ownerId: caller.userId };
      const { id, run } = only(
        await db
          .insert(documents)
          .values({ ...owned, fileId: file.id, title, origin, stage, chosenKind: kind })
          .returning(),
      );
      await jobs.enqueue(analysisQueue, { documentId: id, run }, caller.userId);
      await audit(context, "change", notice("audit.documentAdded"), documentLink(id));
      ids.push(id);
    }
    await documentsChanged.publish(context, { documentIds: ids });
    return ids;
  });
}

/** What a document is called until its text gives a title. */
export function titleOfFile(name: string): string {
  return [...name.replace(/(?<=.)\.\w{1,5}$/, "")].slice(0, LONGEST_TITLE).join("");
}

export function analyseAgain(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await documentToEdit(db, caller, id);
    await refuseIfFrozen(context, document);
    if (!isPending(document.status)) await requeue(context, document);
  });
}

export function versionOf({ correctedAt }: Pick<Document, "correctedAt">): number {
  return correctedAt?.getTime() ?? 0;
}

export function correctDocument(context: Context, { id, kind, stage, title, ...optional }: Correction): Promise<void> {
  const { db, caller } = context;
  const { number = null, issuer = null, issuedOn = null } = optional;
  return db.transaction(async () => {
    const document = await documentToEdit(db, caller, id);
    const { version = versionOf(document), overwrite } = optional;
    if (version !== versionOf(document) && !overwrite) throw Refusal.ofField("overwrite", notice("document.changed"));
    const isNewKind = kind !== undefined && kind !== document.kind;
    if (isNewKind) {
      await refuseIfFrozen(context, document);
      await changingKind.publish(context, document);
    }
    await db
      .update(documents)
      .set({ title, number, issuer, issuedOn, stage, correctedAt: new Date(), ...(isNewKind && { chosenKind: kind }) })
      .where(eq(documents.id, id));
    await audit(context, "change", notice("audit.documentCorrected"), documentLink(id));
    await documentCorrected.publish(context, { id });
    if (isNewKind) await requeue(context, document);
  });
}

/** Erases the document for good, with its findings, letters and original: it may have been uploaded by mistake. */
export async function removeDocument(context: Context, id: string): Promise<void> {
  const { db, caller, signals } = context;
  await db.transaction(async () => {
    const { fileId } = await documentToEdit(db, caller, id);
    await removingDocument.publish(context, { id });
    await keepReviewersDecisions(db, id);
    await db.delete(documents).where(eq(documents.id, id));
    await releaseFile(db, fileId);
    await audit(context, "change", notice("audit.documentRemoved"), documentLink(id));
    await signals.send(progressTopic(id));
  });
  await sweepFiles(context);
}

export async function handOverDocuments(
  db: Database,
  { fromUserId, toUserId, institutionId }: Handover,
): Promise<void> {
  await db
    .update(documents)
    .set({ ownerId: toUserId })
    .where(and(eq(documents.ownerId, fromUserId), eq(documents.institutionId, institutionId)));
  await db.update(grants).set({ userId: toUserId }).where(eq(grants.userId, fromUserId));
}

/** They arrive as drafts, so that what was only tried out is not seen from above as a measure in force. */
export async function bringDocumentsAlong(
  platform: Platform,
  { fromInstitutionId, toInstitutionId }: Joining,
): Promise<void> {
  const moved = await platform.db
    .update(documents)
    .set({ institutionId: toInstitutionId, stage: "draft" })
    .where(eq(documents.institutionId, fromInstitutionId))
    .returning({ id: documents.id });
  await documentsChanged.publish(platform, { documentIds: moved.map(({ id }) => id) });
}

export async function requeue(
  platform: Platform,
  { id, run, ownerId }: Document,
  queue = analysisQueue,
): Promise<void> {
  const { db, jobs } = platform;
  const risk = await standingRisk(db, id, "queued");
  await db
    .update(documents)
    .set({ run: run + 1, status: "queued", progress: null, problems: [], risk })
    .where(eq(documents.id, id));
  await jobs.enqueue(queue, { documentId: id, run: run + 1 }, ownerId);
  await documentsChanged.publish(platform, { documentIds: [id] });
}
