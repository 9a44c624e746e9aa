/** What a submission keeps from being changed or erased. */
import { and, eq, inArray } from "drizzle-orm";
import { notice, Refusal } from "#contract/notices.ts";
import type { Submission } from "#contract/review/submissions/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { submissions } from "#schema/review/submissions.ts";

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
