/** The ways in which a submission ends. */
import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution, getUser } from "#api/identity/accounts/index.ts";
import {
  documentToDecide,
  documentToEdit,
  documentToSee,
  grantDocument,
  revokeGrants,
  wasDecidedByReviewers,
} from "#api/review/documents/index.ts";
import { fingerprintOf, positionOf, reachConclusion } from "#api/review/particulars/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import type { submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { submissions } from "#schema/review/submissions.ts";
import { otherReviewersAt } from "./submit.ts";

type Row = typeof submissions.$inferSelect;
type Answer = { status: "returned" | "concluded"; answer: string; conclusion?: Conclusion };
type Concluding = z.output<typeof submissionEndpoints.conclude.input>;

export function withdraw(context: Context, id: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    const submission = await awaitingSubmission(context, id);
    await documentToEdit(db, caller, submission.documentId);
    await end(context, submission, { status: "withdrawn" });
    if (await wasDecidedByReviewers(db, submission.documentId, submission.reviewerId))
      await keepInSight(db, submission);
    const { name: from } = await getInstitution(db, caller.institutionId);
    await sendMessage(context, await otherReviewersAt(db, submission.reviewerId, caller), {
      what: notice("message.submissionWithdrawn", { from }),
      link: "/submissions",
    });
  });
}

export function sendBack(context: Context, id: string, answer: string): Promise<void> {
  return context.db.transaction(async () =>
    giveAnswer(context, await awaitingSubmission(context, id), { status: "returned", answer }),
  );
}

export function conclude(context: Context, { id, conclusion, answer, basis }: Concluding): Promise<void> {
  return context.db.transaction(async () =>
    giveAnswer(context, await awaitingSubmission(context, id), { status: "concluded", conclusion, answer }, basis),
  );
}

/** The reviewing institution's letter is its written conclusion, so the two never differ. */
export async function concludeByLetter(
  context: Context,
  documentId: string,
  conclusion: Conclusion,
  number: string,
): Promise<void> {
  const { db, caller } = context;
  const [submission] = await db
    .select()
    .from(submissions)
    .where(
      and(
        eq(submissions.documentId, documentId),
        eq(submissions.reviewerId, caller.institutionId),
        eq(submissions.status, "awaiting"),
      ),
    );
  if (submission)
    await giveAnswer(context, submission, { status: "concluded", conclusion, answer: `审查意见见${number}。` });
}

async function giveAnswer(context: Context, submission: Row, answer: Answer, basis?: string): Promise<void> {
  const { db, caller } = context;
  const { documentId, reviewerId } = submission;
  if (reviewerId !== caller.institutionId) throw new Refusal(notice("access.denied"));
  if (submission.submittedById === caller.userId) throw new Refusal(notice("submission.own"));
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
  const sender = await getUser(db, submission.submittedById);
  const stillSeesIt = sender.institutionId === document.institutionId && sender.filePermission === 2;
  await sendMessage(context, [document.ownerId, ...(stillSeesIt ? [sender.id] : [])], {
    what: notice(`message.submission.${answer.status}`, { title: document.title }),
    link: submissionLink(documentId),
    documentId,
  });
}

/** The reviewers still see what they answered or decided on, and no longer decide. */
function keepInSight(db: Database, { id, documentId, reviewerId }: Row): Promise<void> {
  return grantDocument(db, { documentId, institutionId: reviewerId, reason: "submission", causeId: id });
}

async function end(context: Context, { id, documentId }: Row, ending: Answer | { status: "withdrawn" }): Promise<void> {
  const { db, caller } = context;
  const ended = await db
    .update(submissions)
    .set({ ...ending, endedById: caller.userId, endedAt: new Date() })
    .where(and(eq(submissions.id, id), eq(submissions.status, "awaiting")))
    .returning();
  // Someone else may have ended it while this call waited for the document.
  if (ended.length === 0) throw new Refusal(notice("submission.ended"));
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
