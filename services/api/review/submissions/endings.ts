/** The ways in which a submission ends. What that means for its case is in `state.ts`. */
import { and, eq, inArray, isNull } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { deadlineAfter } from "#api/common/working-days/index.ts";
import { getInstitution } from "#api/identity/accounts/index.ts";
import {
  documentToDecide,
  documentToEdit,
  documentToSee,
  grantDocument,
  revokeGrants,
  wasDecidedByReviewers,
} from "#api/review/documents/index.ts";
import { dropApproval, type Issuing } from "#api/review/letters/index.ts";
import { fingerprintOf, positionOf, reachConclusion } from "#api/review/particulars/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import type { submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { MATERIALS, submissionLink, WORKING_DAYS_TO_MEND } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { caseFiles, submissions } from "#schema/review/submissions.ts";
import { addStep } from "./history.ts";
import { otherReviewersAt, tellDrafter } from "./parties.ts";

type Row = typeof submissions.$inferSelect;
type Answer = { status: "returned" | "concluded"; answer: string; conclusion?: Conclusion } & Partial<
  Pick<Row, "lacking" | "replyBy">
>;
type Returning = z.output<typeof submissionEndpoints.sendBack.input>;
type Concluding = z.output<typeof submissionEndpoints.conclude.input>;

export function withdraw(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const submission = await awaitingSubmission(context, id);
    await documentToEdit(db, caller, submission.documentId);
    await takeBack(context, submission);
    if (submission.receivedOn) return;
    const { name: from } = await getInstitution(db, caller.institutionId);
    await sendMessage(context, await otherReviewersAt(db, submission.reviewerId, caller), {
      what: notice("message.submissionWithdrawn", { from }),
      link: "/submissions",
    });
  });
}

/** Call it in a transaction that holds the document. */
export async function takeBack(context: Context, submission: Row): Promise<void> {
  const { db } = context;
  await end(context, submission, { status: "withdrawn" });
  if (submission.receivedOn || (await wasDecidedByReviewers(db, submission.documentId, submission.reviewerId)))
    await keepInSight(db, submission);
}

export function sendBack(context: Context, { id, answer, lacking: ticked, replyBy: chosen }: Returning): Promise<void> {
  const { db } = context;
  const today = dayOf(new Date());
  const lacking = MATERIALS.filter((material) => ticked.includes(material));
  if (!answer && lacking.every((material) => material === "other"))
    throw Refusal.ofField("answer", notice("submission.lackMissing"));
  if (chosen && chosen < today) throw Refusal.ofField("replyBy", notice("case.deadlinePassed"));
  return db.transaction(async () => {
    const submission = await awaitingSubmission(context, id);
    const replyBy = chosen ?? (await deadlineAfter(db, today, WORKING_DAYS_TO_MEND)).day;
    // With nothing ticked the checklist was not gone through, and must not read as complete.
    await giveAnswer(context, submission, {
      status: "returned",
      answer,
      replyBy,
      lacking: lacking.length > 0 ? lacking : null,
    });
    await addStep(context, submission, notice("caseStep.deadlineSet", { day: replyBy }));
  });
}

export function conclude(context: Context, { id, conclusion, answer, basis }: Concluding): Promise<void> {
  return context.db.transaction(async () =>
    giveAnswer(context, await awaitingSubmission(context, id), { status: "concluded", conclusion, answer }, basis),
  );
}

/** The reviewing institution's letter is its written conclusion, so the two never differ. */
export async function concludeByLetter({ by, documentId, conclusion, number, text, round }: Issuing): Promise<void> {
  const { db, caller } = by;
  const [submission] = await db
    .select()
    .from(submissions)
    .where(
      and(
        eq(submissions.documentId, documentId),
        eq(submissions.reviewerId, caller.institutionId),
        inArray(submissions.status, ["awaiting", "concluded"]),
      ),
    );
  if (!submission) return;
  const answer = `审查意见见${number}。`;
  const replyBy = (conclusion === "revise" && text.replyBy) || submission.replyBy;
  if (submission.status === "concluded") {
    await db.update(submissions).set({ replyBy }).where(eq(submissions.id, submission.id));
    return addStep(by, submission, notice("audit.letterIssued", { number }));
  }
  await db
    .update(caseFiles)
    .set({ handlerId: round[0]?.userId })
    .where(and(eq(caseFiles.id, submission.caseId), isNull(caseFiles.handlerId)));
  await giveAnswer(by, submission, { status: "concluded", conclusion, answer, replyBy });
}

async function giveAnswer(context: Context, submission: Row, answer: Answer, basis?: string): Promise<void> {
  const { db, caller } = context;
  const { documentId, reviewerId } = submission;
  if (reviewerId !== caller.institutionId) throw new Refusal(notice("access.denied"));
  if (submission.submittedById === caller.userId && !submission.receivedOn) throw new Refusal(notice("submission.own"));
  const document = await documentToDecide(db, caller, documentId);
  if (answer.conclusion) {
    const { review, objectionTo } = await positionOf(db, caller, document);
    const objection = objectionTo(answer.conclusion);
    if (objection) throw Refusal.ofField("conclusion", objection);
    if (basis && basis !== fingerprintOf(review)) throw new Refusal(notice("conclusion.reviewMoved"));
    await reachConclusion(context, document, review, answer.conclusion);
  }

  await end(context, submission, answer);
  await keepInSight(db, submission);
  await db
    .update(caseFiles)
    .set({ handlerId: caller.userId })
    .where(and(eq(caseFiles.id, submission.caseId), isNull(caseFiles.handlerId)));
  await tellDrafter(
    context,
    submission,
    document,
    notice(`message.submission.${answer.status}`, { title: document.title }),
  );
}

/** The reviewers still see what they answered or decided on, and no longer decide. */
function keepInSight(db: Database, { id, documentId, reviewerId }: Row): Promise<void> {
  return grantDocument(db, { documentId, institutionId: reviewerId, reason: "submission", causeId: id });
}

async function end(
  context: Context,
  { id, documentId, reviewerId }: Row,
  ending: Answer | { status: "withdrawn" },
): Promise<void> {
  const { db, caller } = context;
  const ended = await db
    .update(submissions)
    .set({ ...ending, endedById: caller.userId, endedAt: new Date() })
    .where(and(eq(submissions.id, id), eq(submissions.status, "awaiting")))
    .returning();
  // Someone else may have ended it while this call waited for the document.
  if (ended.length === 0) throw new Refusal(notice("submission.ended"));
  if (ending.status !== "concluded") await dropApproval(context, documentId, reviewerId);
  await revokeGrants(db, { reason: "submission", causeId: id });
  await audit(context, "decision", notice(`audit.submission.${ending.status}`), submissionLink(documentId));
}

async function awaitingSubmission({ db, caller }: Context, id: string): Promise<Row> {
  const [submission] = await db.select().from(submissions).where(eq(submissions.id, id));
  if (!submission) throw new Refusal(notice("record.notFound"));
  await documentToSee(db, caller, submission.documentId);
  if (submission.status !== "awaiting") throw new Refusal(notice("submission.ended"));
  return submission;
}
