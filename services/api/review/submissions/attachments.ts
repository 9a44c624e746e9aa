/** The files that go with a submission. They are never documents, so nothing reviews or counts them. */
import { and, eq, inArray, ne, or, type SQL } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { claimFiles, copyFiles, downloadFile, releaseFile } from "#api/common/files/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import type { Caller } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { CaseAttachment } from "#contract/review/submissions/endpoints.ts";
import { type AttachmentKind, MAX_CASE_ATTACHMENTS, submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { files } from "#schema/common/files.ts";
import { documents } from "#schema/review/documents.ts";
import { submissionAttachments as attachments, submissions } from "#schema/review/submissions.ts";

export type NewAttachment = { kind: AttachmentKind; fileId: string };
type Readable = CaseAttachment & { documentId: string; hash: string };

/** Attaches files that the caller uploaded, and copies of those that are `carried` from an earlier submission. */
export async function attach(
  context: Context,
  submissionId: string,
  uploaded: readonly NewAttachment[],
  carried: readonly CaseAttachment[] = [],
): Promise<void> {
  const { db, caller } = context;
  if (uploaded.length + carried.length > MAX_CASE_ATTACHMENTS)
    throw new Refusal(notice("case.tooManyAttachments", { most: MAX_CASE_ATTACHMENTS }));
  await claimFiles(
    db,
    uploaded.map(({ fileId }) => fileId),
    caller.userId,
    "submission",
  );
  const copies = await copyFiles(
    context,
    carried.map(({ id }) => id),
    caller.userId,
    "submission",
  );
  const kept = carried.flatMap(({ id, kind }) => {
    const fileId = copies.get(id);
    return fileId ? { kind, fileId } : [];
  });
  const rows = [...kept, ...uploaded].map((each) => ({ ...each, submissionId }));
  if (rows.length > 0) await db.insert(attachments).values(rows);
}

export function attachmentsOf(db: Database, caller: Caller, submissionIds: readonly string[]): Promise<Readable[]> {
  return readable(db, caller, inArray(submissions.id, [...submissionIds]));
}

export async function downloadAttachment(context: Context, id: string): Promise<Download> {
  const [attachment] = await readable(context.db, context.caller, eq(attachments.fileId, id));
  if (!attachment) throw new Refusal(notice("record.notFound"));
  await audit(context, "download", notice("audit.caseAttachmentDownloaded"), submissionLink(attachment.documentId));
  return downloadFile(context, id);
}

/** For a document that is being erased with the submissions that were withdrawn. */
export async function releaseAttachments(db: Database, documentId: string): Promise<void> {
  const itsSubmissions = db
    .select({ id: submissions.id })
    .from(submissions)
    .where(eq(submissions.documentId, documentId));
  const removed = await db.delete(attachments).where(inArray(attachments.submissionId, itsSubmissions)).returning();
  for (const { fileId } of removed) await releaseFile(db, fileId);
}

/** A withdrawal takes its attachments back from the reviewers, since it may have been made for a wrong file. */
function readable(db: Database, caller: Caller, matching: SQL): Promise<Readable[]> {
  const isTheirs = or(
    eq(documents.institutionId, caller.institutionId),
    and(eq(submissions.reviewerId, caller.institutionId), ne(submissions.status, "withdrawn")),
  );
  const { submissionId, kind } = attachments;
  return db
    .select({ id: files.id, name: files.name, hash: files.hash, submissionId, kind, documentId: documents.id })
    .from(attachments)
    .innerJoin(files, eq(files.id, attachments.fileId))
    .innerJoin(submissions, eq(submissions.id, submissionId))
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .where(and(matching, visibleTo(caller), isTheirs))
    .orderBy(submissions.submittedAt, kind, files.name);
}
