/** How a version comes before a reviewing institution: its drafter submits it, or a reviewer registers the paper. */
import { and, eq, like, sql } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { deadlineAfter } from "#api/common/working-days/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import {
  createDocuments,
  type Document,
  documentsChanged,
  documentToEdit,
  documentToSee,
  grantDocument,
  hasResult,
} from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { CaseAttachment, submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { submissionLink, WORKING_DAYS_TO_REVIEW } from "#contract/review/submissions/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { attach, attachmentsOf } from "./attachments.ts";
import { takeBack } from "./endings.ts";
import { resubmitted } from "./events.ts";
import { type Listed, submissionsOfText } from "./lists.ts";
import { otherReviewersAt, paperDrafterNamed, reviewersFor } from "./parties.ts";

type Draft = z.output<typeof submissionEndpoints.submit.input>;
type Registration = z.output<typeof submissionEndpoints.register.input>;
type Case = typeof caseFiles.$inferSelect;
type Sending = { explanation: string; firstOpinion: string; receivedOn: string | null };

export function submit(context: Context, draft: Draft): Promise<{ id: string }> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const document = await holdVersions(context, draft.documentId);
    if (document.stage !== "draft") throw new Refusal(notice("submission.notDraft"));
    if (!hasResult(document)) throw new Refusal(notice("document.unreviewed"));
    const before = await submissionsOfText(db, caller, document);
    const earlier = before.at(-1);
    const isOnPaper = earlier?.isOnPaper ?? false;
    const reviewerId = isOnPaper ? caller.institutionId : (draft.reviewerId ?? earlier?.reviewerId);
    if (isOnPaper && !holdsAny(caller.roles, SUPERVISORS)) throw new Refusal(notice("access.denied"));
    if (!reviewerId || !(isOnPaper || (await reviewersFor(db, caller)).some(({ id }) => id === reviewerId)))
      throw Refusal.ofField("reviewerId", notice("submission.reviewerMissing"));
    await makeWay(context, document, reviewerId);

    const carried = earlier ? await carriedAttachments(context, earlier, draft) : [];
    const { explanation = earlier?.explanation ?? "", firstOpinion = earlier?.firstOpinion ?? "" } = draft;
    const sending = { explanation, firstOpinion, receivedOn: isOnPaper ? dayOfReceipt(draft) : null };
    // Paper is registered as it came, and the checklist then says what it lacks.
    for (const kind of isOnPaper ? [] : (["explanation", "firstOpinion"] as const))
      if (!sending[kind] && ![...carried, ...draft.attachments].some((each) => each.kind === kind))
        throw Refusal.ofField(kind, notice(`submission.${kind}Missing`));

    const reviewers = await otherReviewersAt(db, reviewerId, caller);
    const caseFile = await openCase(db, {
      seriesId: document.seriesId,
      reviewerId,
      openedOn: dayOf(new Date()),
      handlerId: reviewers.length === 1 ? reviewers[0] : null,
    });
    const id = await addSubmission(context, caseFile, document.id, sending);
    await attach(context, id, draft.attachments, carried);
    const submittedIds = before.filter(({ status }) => status !== "withdrawn").map(({ documentId }) => documentId);
    if (earlier && ![...carried, ...draft.attachments].some(({ kind }) => kind === "adoption"))
      await resubmitted.publish(context, { by: context, id, document, submittedIds });
    const handlers = reviewers.filter((userId) => userId === caseFile.handlerId);
    const from = caseFile.paperDrafter ?? (await getInstitution(db, caller.institutionId)).name;
    await sendMessage(context, handlers.length > 0 || isOnPaper ? handlers : reviewers, {
      what: notice("message.submitted", { from, title: document.title }),
      link: submissionLink(document.id),
      documentId: document.id,
    });
    return { id };
  });
}

export function register(
  context: Context,
  registration: Registration,
): Promise<{ id: string; documentId: string; receiptNumber: string }> {
  const { db, caller } = context;
  const { fileId, noStateSecrets, drafter } = registration;
  return db.transaction(async () => {
    const receivedOn = dayOfReceipt(registration);
    const documentId = only(
      await createDocuments(context, { fileIds: [fileId], noStateSecrets, origin: "upload", stage: "draft" }),
    );
    const caseFile = await openCase(db, {
      seriesId: (await documentToSee(db, caller, documentId)).seriesId,
      reviewerId: caller.institutionId,
      openedOn: receivedOn,
      handlerId: caller.userId,
      ...(await paperDrafterNamed(db, caller, drafter)),
    });
    const id = await addSubmission(context, caseFile, documentId, { explanation: "", firstOpinion: "", receivedOn });
    await attach(context, id, registration.attachments);
    await documentsChanged.publish(context, { documentIds: [documentId] });
    return { id, documentId, receiptNumber: caseFile.receiptNumber };
  });
}

/** Holds every version, oldest first as a decision does, so that two cannot be submitted at once. */
async function holdVersions({ db, caller }: Context, documentId: string): Promise<Document> {
  const { seriesId } = await documentToSee(db, caller, documentId);
  await db
    .select({ id: documents.id })
    .from(documents)
    .where(eq(documents.seriesId, seriesId))
    .orderBy(documents.revision)
    .for("update");
  return documentToEdit(db, caller, documentId);
}

/** Only one version awaits review at a time. A later one for the same reviewers takes the place of the one that does. */
async function makeWay(context: Context, document: Document, reviewerId: string): Promise<void> {
  const sent = await context.db
    .select({ submission: submissions, revision: documents.revision })
    .from(submissions)
    .innerJoin(documents, eq(documents.id, submissions.documentId))
    .where(eq(documents.seriesId, document.seriesId));
  for (const { submission, revision } of sent) {
    const { status } = submission;
    if (status === "withdrawn") continue;
    if (revision > document.revision) throw new Refusal(notice("case.olderVersion", { revision }));
    if (revision === document.revision && status !== "returned") throw new Refusal(notice("submission.already"));
    if (status !== "awaiting") continue;
    if (submission.reviewerId !== reviewerId) throw new Refusal(notice("case.anotherAwaits", { revision }));
    await takeBack(context, submission);
  }
}

/** A new file replaces the earlier of its kind, and what was taken up is said of one version only. */
async function carriedAttachments({ db, caller }: Context, earlier: Listed, draft: Draft): Promise<CaseAttachment[]> {
  return (await attachmentsOf(db, caller, [earlier.id])).filter(
    ({ id, kind, documentId }) =>
      !draft.leftOut.includes(id) &&
      (kind === "other" || !draft.attachments.some((each) => each.kind === kind)) &&
      (kind !== "adoption" || documentId === draft.documentId),
  );
}

function dayOfReceipt({ receivedOn }: { receivedOn?: string }): string {
  const today = dayOf(new Date());
  if (receivedOn && receivedOn > today) throw Refusal.ofField("receivedOn", notice("case.receivedLater"));
  return receivedOn ?? today;
}

/** The case that this institution has on the text, which is opened and numbered if there is none. */
async function openCase(db: Database, fresh: Omit<typeof caseFiles.$inferInsert, "receiptNumber">): Promise<Case> {
  const isTheirs = eq(caseFiles.reviewerId, fresh.reviewerId);
  const [open] = await db
    .select()
    .from(caseFiles)
    .where(and(isTheirs, eq(caseFiles.seriesId, fresh.seriesId)));
  if (open) return open;
  await db.lock(`receipt numbers ${fresh.reviewerId}`);
  const year = fresh.openedOn.slice(0, 4);
  const { last } = only(
    await db
      .select({ last: sql<number>`coalesce(max(substr(${caseFiles.receiptNumber}, 6)::integer), 0)` })
      .from(caseFiles)
      .where(and(isTheirs, like(caseFiles.receiptNumber, `${year}-%`))),
  );
  const receiptNumber = `${year}-${String(last + 1).padStart(4, "0")}`;
  return only(
    await db
      .insert(caseFiles)
      .values({ ...fresh, receiptNumber })
      .returning(),
  );
}

async function addSubmission(
  context: Context,
  { id: caseId, reviewerId }: Case,
  documentId: string,
  sending: Sending,
): Promise<string> {
  const { db, caller } = context;
  const { day: dueOn } = await deadlineAfter(db, sending.receivedOn ?? dayOf(new Date()), WORKING_DAYS_TO_REVIEW);
  const { id } = only(
    await db
      .insert(submissions)
      .values({ ...sending, caseId, documentId, reviewerId, dueOn, submittedById: caller.userId })
      .returning(),
  );
  await grantDocument(db, {
    documentId,
    institutionId: reviewerId,
    reason: "submission",
    causeId: id,
    mayDecide: true,
  });
  const what = notice(sending.receivedOn ? "audit.caseRegistered" : "audit.submitted");
  await audit(context, "change", what, submissionLink(documentId));
  return id;
}
