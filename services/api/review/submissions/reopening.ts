import { and, eq, ne } from "drizzle-orm";
import { type Document, grantDocument, revokeGrants } from "#api/review/documents/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { conclusionNames } from "#contract/review/particulars/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { submissions } from "#schema/review/submissions.ts";
import { addStep } from "./history.ts";
import { IS_CURRENT } from "./state.ts";

/** A submission whose conclusion is withdrawn awaits review again, and its case's history keeps the old answer. */
export async function reopen(context: Context, { id: documentId }: Document, reason: string): Promise<void> {
  const { db, caller } = context;
  const { institutionId } = caller;
  const [submission] = await db
    .select()
    .from(submissions)
    .where(
      and(
        eq(submissions.documentId, documentId),
        eq(submissions.reviewerId, institutionId),
        eq(submissions.status, "concluded"),
      ),
    );
  if (!submission?.conclusion) return;
  const { id, caseId, conclusion, answer } = submission;
  if ((await db.$count(submissions, and(eq(submissions.caseId, caseId), ne(submissions.id, id), IS_CURRENT))) > 0)
    throw Refusal.ofField("withdrawsConclusion", notice("letter.caseMovedOn"));

  const unanswered = { conclusion: null, answer: null, endedById: null, endedAt: null, replyBy: null, stoppedAt: null };
  await db
    .update(submissions)
    .set({ ...unanswered, status: "awaiting" })
    .where(eq(submissions.id, id));
  const cause = { reason: "submission", causeId: id } as const;
  await revokeGrants(db, cause);
  await grantDocument(db, { ...cause, documentId, institutionId, mayDecide: true });
  const earlier = `原结论：${conclusionNames[conclusion].zh}。${answer}\n撤销原因：${reason}`;
  await addStep(context, submission, notice("caseStep.reopened"), earlier);
}
