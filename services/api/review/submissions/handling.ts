/** What the reviewing institution does with a case, short of answering it. */
import { and, eq, inArray } from "drizzle-orm";
import type { z } from "zod";
import { sendMessage } from "#api/common/messages/index.ts";
import { type Handover, membersOf } from "#api/identity/accounts/index.ts";
import { type Document, documentsChanged, documentToHold } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { type CaseState, submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { addStep } from "./history.ts";
import { findSubmissions, type Listed } from "./lists.ts";
import { paperDrafterNamed, tellDrafter } from "./parties.ts";
import { IS_CURRENT, STATE } from "./state.ts";

type Arrangement = z.output<typeof submissionEndpoints.arrange.input>;
type Held = Listed & { document: Document };

export function arrange(context: Context, { id, handlerId, deadline, drafter }: Arrangement): Promise<void> {
  return context.db.transaction(async () => {
    const submission = await holdCurrent(context, id, ["awaiting", "returned", "revising"]);
    if (handlerId && handlerId !== submission.handlerId) await assign(context, submission, handlerId);
    if (deadline && deadline !== submission.deadline) await moveDeadline(context, submission, deadline);
    if (drafter && drafter !== submission.from) await correctDrafter(context, submission, drafter);
  });
}

async function correctDrafter(context: Context, submission: Held, name: string): Promise<void> {
  const { db, caller } = context;
  if (!submission.isOnPaper) throw new Refusal(notice("access.denied"));
  await db
    .update(caseFiles)
    .set(await paperDrafterNamed(db, caller, name))
    .where(eq(caseFiles.id, submission.caseId));
  await addStep(context, submission, notice("caseStep.drafterCorrected", { before: submission.from, name }));
  await documentsChanged.publish(context, { documentIds: [submission.documentId] });
}

async function assign(context: Context, submission: Held, handlerId: string): Promise<void> {
  const { db, caller } = context;
  const { caseId, documentId, title, receiptNumber: number } = submission;
  const handler = (await membersOf(db, caller.institutionId, SUPERVISORS)).find(({ id }) => id === handlerId);
  if (!handler) throw Refusal.ofField("handlerId", notice("case.handlerMissing"));
  if (handlerId === submission.submittedById && !submission.isOnPaper)
    throw Refusal.ofField("handlerId", notice("submission.own"));
  await db.update(caseFiles).set({ handlerId }).where(eq(caseFiles.id, caseId));
  // Whoever handles a paper case uploads its revisions, which takes the owner's rights.
  if (submission.isOnPaper)
    await db.update(documents).set({ ownerId: handlerId }).where(eq(documents.seriesId, submission.document.seriesId));
  await addStep(context, submission, notice("caseStep.assigned", { name: handler.displayName }));
  if (handlerId === caller.userId) return;
  const what = notice("message.caseAssigned", { title, number });
  await sendMessage(context, [handlerId], { what, link: submissionLink(documentId), documentId });
}

async function moveDeadline(context: Context, submission: Held, day: string): Promise<void> {
  if (day < dayOf(new Date())) throw Refusal.ofField("deadline", notice("case.deadlinePassed"));
  const isOwn = submission.state === "awaiting";
  await context.db
    .update(submissions)
    .set(isOwn ? { dueOn: day } : { replyBy: day })
    .where(eq(submissions.id, submission.id));
  await addStep(context, submission, notice("caseStep.deadlineSet", { day }));
  if (!isOwn)
    await tellDrafter(
      context,
      submission,
      submission.document,
      notice("message.caseDeadline", { title: submission.title, day }),
    );
}

export function findComplete(context: Context, id: string): Promise<void> {
  const { db } = context;
  return db.transaction(async () => {
    const submission = await holdCurrent(context, id, ["awaiting"]);
    if (!submission.canAnswer) throw new Refusal(notice("submission.own"));
    if (submission.lacking) return;
    await db.update(submissions).set({ lacking: [] }).where(eq(submissions.id, id));
    await addStep(context, submission, notice("caseStep.complete"));
  });
}

export function stop(context: Context, id: string, reason: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const submission = await holdCurrent(context, id, ["returned", "revising"]);
    if (submission.submittedById === caller.userId && !submission.isOnPaper)
      throw new Refusal(notice("submission.own"));
    await db.update(submissions).set({ stoppedAt: new Date() }).where(eq(submissions.id, id));
    await addStep(context, submission, notice("caseStep.stopped"), reason);
    await tellDrafter(
      context,
      submission,
      submission.document,
      notice("message.caseStopped", { title: submission.title }),
    );
  });
}

export async function handOverCases(db: Database, { fromUserId, toUserId, institutionId }: Handover): Promise<void> {
  const isReviewer = (await membersOf(db, institutionId, SUPERVISORS)).some(({ id }) => id === toUserId);
  const open = db
    .select({ id: submissions.caseId })
    .from(submissions)
    .where(and(IS_CURRENT, inArray(STATE, ["awaiting", "returned", "revising"])));
  await db
    .update(caseFiles)
    .set({ handlerId: isReviewer ? toUserId : null })
    .where(and(eq(caseFiles.handlerId, fromUserId), inArray(caseFiles.id, open)));
}

/** The current submission of a case that the caller's institution reviews, held until the transaction ends. */
async function holdCurrent({ db, caller }: Context, id: string, states: readonly CaseState[]): Promise<Held> {
  const [seen] = await findSubmissions(db, caller, eq(submissions.id, id));
  if (!seen) throw new Refusal(notice("record.notFound"));
  if (seen.reviewerId !== caller.institutionId) throw new Refusal(notice("access.denied"));
  const document = await documentToHold(db, caller, seen.documentId);
  const [current] = await findSubmissions(db, caller, and(eq(submissions.id, id), IS_CURRENT));
  if (!current || !states.includes(current.state)) throw new Refusal(notice("case.moved"));
  return { ...current, document };
}
