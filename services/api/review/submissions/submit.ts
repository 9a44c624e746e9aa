import { and, eq, inArray } from "drizzle-orm";
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { sendMessage } from "#api/common/messages/index.ts";
import { getInstitution, type Institution, membersOf } from "#api/identity/accounts/index.ts";
import { documentToEdit, grantDocument, hasResult } from "#api/review/documents/index.ts";
import { type Caller, holdsAny, SUPERVISORS } from "#contract/common/people.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Submission, submissionEndpoints } from "#contract/review/submissions/endpoints.ts";
import { submissionLink } from "#contract/review/submissions/values.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { submissions } from "#schema/review/submissions.ts";

type Draft = z.output<typeof submissionEndpoints.submit.input>;

export function submit(context: Context, draft: Draft): Promise<{ id: string }> {
  const { db, caller } = context;
  const { documentId, reviewerId } = draft;
  return db.transaction(async () => {
    const document = await documentToEdit(db, caller, documentId);
    if (document.stage !== "draft") throw new Refusal(notice("submission.notDraft"));
    if (!hasResult(document)) throw new Refusal(notice("document.unreviewed"));
    if (await hasSubmission(db, documentId, ["awaiting", "concluded"])) throw new Refusal(notice("submission.already"));
    if (!(await reviewersFor(db, caller)).some(({ id }) => id === reviewerId))
      throw Refusal.ofField("reviewerId", notice("submission.reviewerMissing"));

    const { id } = only(
      await db
        .insert(submissions)
        .values({ ...draft, submittedById: caller.userId })
        .returning(),
    );
    await grantDocument(db, {
      documentId,
      institutionId: reviewerId,
      reason: "submission",
      causeId: id,
      mayDecide: true,
    });
    const { name: from } = await getInstitution(db, caller.institutionId);
    await sendMessage(context, await otherReviewersAt(db, reviewerId, caller), {
      what: notice("message.submitted", { from, title: document.title }),
      link: submissionLink(documentId),
      documentId,
    });
    await audit(context, "change", notice("audit.submitted"), submissionLink(documentId));
    return { id };
  });
}

/** The institutions above the caller's, nearest first, and then their own: each if someone else there could answer. */
export async function reviewersFor(db: Database, caller: Caller): Promise<Institution[]> {
  if (!holdsAny(caller.roles, ["drafter", ...SUPERVISORS])) return [];
  const reviewers: Institution[] = [];
  for (const id of [...caller.lineage.slice(0, -1).toReversed(), caller.institutionId])
    if ((await otherReviewersAt(db, id, caller)).length > 0) reviewers.push(await getInstitution(db, id));
  return reviewers;
}

export async function otherReviewersAt(db: Database, institutionId: string, caller: Caller): Promise<string[]> {
  const members = await membersOf(db, institutionId, SUPERVISORS);
  return members.map(({ id }) => id).filter((id) => id !== caller.userId);
}

/** The reviewing institution's answer, whether a return or a conclusion, is its record and not the drafter's to erase. */
export async function keepSubmittedDocument(db: Database, documentId: string): Promise<void> {
  if (await hasSubmission(db, documentId, ["awaiting", "returned", "concluded"]))
    throw new Refusal(notice("submission.keepsDocument"));
}

/** The findings are the grounds of a conclusion, so they stay as they were when it was reached. */
export async function keepConcludedFindings(db: Database, documentId: string): Promise<void> {
  if (await hasSubmission(db, documentId, ["concluded"])) throw new Refusal(notice("submission.keepsFindings"));
}

/** Another kind would replace the findings under the reviewers' hands, and they could not change it back. */
export async function keepSubmittedKind(db: Database, documentId: string): Promise<void> {
  if (await hasSubmission(db, documentId, ["awaiting"])) throw Refusal.ofField("kind", notice("submission.keepsKind"));
}

async function hasSubmission(db: Database, documentId: string, statuses: Submission["status"][]): Promise<boolean> {
  const matching = and(eq(submissions.documentId, documentId), inArray(submissions.status, statuses));
  return (await db.$count(submissions, matching)) > 0;
}
