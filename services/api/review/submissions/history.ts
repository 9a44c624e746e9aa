/** A case with all its versions, as the caller may see it. */
import { eq, inArray } from "drizzle-orm";
import { audit } from "#api/common/audit-writer/index.ts";
import { getUser, membersOf } from "#api/identity/accounts/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { CaseFile, CaseStep } from "#contract/review/submissions/endpoints.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { caseSteps, submissions } from "#schema/review/submissions.ts";
import { attachmentsOf } from "./attachments.ts";
import { findSubmissions, type Listed } from "./lists.ts";

/** `sent` are its submissions, oldest first. */
export type WholeCase = CaseFile & { sent: Listed[] };

/** Adds a step to the history of a submission's case, and to the audit log. Both parties read that history. */
export async function addStep(
  context: Context,
  { id: submissionId, documentId }: { id: string; documentId: string },
  what: Notice,
  text?: string,
): Promise<void> {
  const { displayName: userName } = await getUser(context.db, context.caller.userId);
  await context.db.insert(caseSteps).values({ submissionId, what, text, userName, at: new Date() });
  await audit(context, "change", what, submissionLink(documentId));
}

export async function getCase(db: Database, caller: Caller, caseId: string): Promise<WholeCase> {
  const sent = await findSubmissions(db, caller, eq(submissions.caseId, caseId));
  const current = sent.findLast(({ status }) => status !== "withdrawn") ?? sent.at(-1);
  if (!current) throw new Refusal(notice("record.notFound"));
  const ids = sent.map(({ id }) => id);
  const steps = await db.select().from(caseSteps).where(inArray(caseSteps.submissionId, ids)).orderBy(caseSteps.at);
  const isReviewer = current.reviewerId === caller.institutionId && holdsAny(caller.roles, SUPERVISORS);
  const handlers = isReviewer ? await membersOf(db, current.reviewerId, SUPERVISORS) : [];
  return {
    current,
    sent,
    history: sent.flatMap((submission) => stepsOf(submission, steps)),
    attachments: await attachmentsOf(db, caller, ids),
    handlers: handlers.map(({ id, displayName }) => ({ id, name: displayName })),
  };
}

function stepsOf(submission: Listed, stored: readonly (typeof caseSteps.$inferSelect)[]): CaseStep[] {
  const { id, documentId, revision, receivedOn: day, status, conclusion, endedBy, endedAt } = submission;
  const plain = { documentId, text: null, conclusion: null, lacking: [] };
  const later: CaseStep[] = stored
    .filter(({ submissionId }) => submissionId === id)
    .map(({ what, text, userName, at }) => ({ ...plain, what, text, by: userName, at: at.toISOString() }));
  if (status !== "awaiting" && endedAt) {
    const what = notice(`caseStep.${status}`, { revision });
    const ending = { text: submission.answer, conclusion, lacking: submission.lacking ?? [] };
    later.unshift({ ...ending, documentId, what, by: endedBy ?? "", at: endedAt });
  }
  const what = day ? notice("caseStep.registered", { revision, day }) : notice("caseStep.submitted", { revision });
  return [
    { ...plain, what, by: submission.submittedBy, at: submission.submittedAt },
    ...later.toSorted((a, b) => a.at.localeCompare(b.at)),
  ];
}
