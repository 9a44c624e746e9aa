import { eq, inArray } from "drizzle-orm";
import { api } from "#contract/index.ts";
import type { Database } from "#platform/database/index.ts";
import { conclusions, reviewForms } from "#schema/review/conclusions.ts";
import { submissions } from "#schema/review/submissions.ts";
import type { Measure } from "./story.ts";

/** Submits a draft and concludes it as its people would, and then moves both back to their days. */
export async function replaySubmission(
  db: Database,
  { office, own, submittedAt }: Measure,
  hasFindings: boolean,
): Promise<void> {
  if (!submittedAt) return;
  const { documentId, by, verdict } = own;
  const { id } = await by.call(api.submissions.submit, {
    documentId,
    reviewerId: office.supervisor.institution.id,
    explanation: "依据年度工作计划起草，已听取有关经营者的意见。",
    firstOpinion: "已对照审查标准初审，提请审查。",
  });
  if (verdict) {
    const isFaulty = hasFindings && verdict.decision === "confirmed";
    await verdict.by.call(api.submissions.conclude, {
      id,
      conclusion: isFaulty ? "revise" : "compliant",
      answer: isFaulty ? "请删除或修改已确认的条款后再行出台。" : "未发现违反审查标准的内容。",
    });
  }
  await db.update(submissions).set({ submittedAt, endedAt: verdict?.at }).where(eq(submissions.id, id));
  // Its form bears today's date. `keepEarlierConclusions` makes it again with the right one.
  const itsConclusion = eq(conclusions.documentId, documentId);
  await db
    .delete(reviewForms)
    .where(inArray(reviewForms.conclusionId, db.select({ id: conclusions.id }).from(conclusions).where(itsConclusion)));
  await db.delete(conclusions).where(itsConclusion);
}
