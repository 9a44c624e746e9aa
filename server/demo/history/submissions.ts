import { eq, inArray, sql } from "drizzle-orm";
import { deadlineAfter } from "#api/common/working-days/index.ts";
import { dayOf, daysAfter, startOfDay } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { WORKING_DAYS_TO_REVIEW } from "#contract/review/submissions/values.ts";
import type { Database } from "#platform/database/index.ts";
import { conclusions, reviewForms } from "#schema/review/conclusions.ts";
import { caseFiles, caseSteps, submissions } from "#schema/review/submissions.ts";
import type { Measure } from "./story.ts";

const DAYS_TO_GIVE_UP = 45;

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
    const stoppedAt = startOfDay(daysAfter(dayOf(verdict.at), DAYS_TO_GIVE_UP));
    if (isFaulty && stoppedAt < new Date()) {
      await verdict.by.call(api.submissions.stop, { id, reason: "起草单位告知不再出台。" });
      await db.update(submissions).set({ stoppedAt }).where(eq(submissions.id, id));
      await db.update(caseSteps).set({ at: stoppedAt }).where(eq(caseSteps.submissionId, id));
    }
  }
  const { day: dueOn } = await deadlineAfter(db, dayOf(submittedAt), WORKING_DAYS_TO_REVIEW);
  await db.update(submissions).set({ submittedAt, dueOn, endedAt: verdict?.at }).where(eq(submissions.id, id));
  // Its form bears today's date. `keepEarlierConclusions` makes it again with the right one.
  const itsConclusion = eq(conclusions.documentId, documentId);
  await db
    .delete(reviewForms)
    .where(inArray(reviewForms.conclusionId, db.select({ id: conclusions.id }).from(conclusions).where(itsConclusion)));
  await db.delete(conclusions).where(itsConclusion);
}

/** Dates and numbers every case by its first submission, once those have been moved back to their days. */
export async function renumberCases(db: Database): Promise<void> {
  // The ids stand in for a moment, since no two cases may ever share a number.
  await db.execute(sql`
    update ${caseFiles} c set receipt_number = c.id::text, opened_on = (
      select min(coalesce(s.received_on, (s.submitted_at at time zone 'UTC' + interval '8 hours')::date))
      from ${submissions} s where s.case_id = c.id)`);
  await db.execute(sql`
    update ${caseFiles} c set receipt_number = to_char(opened_on, 'YYYY') || '-' || to_char(n.serial, 'FM0000')
    from (select id, row_number() over (partition by reviewer_id, to_char(opened_on, 'YYYY') order by opened_on) as serial
      from ${caseFiles}) n
    where n.id = c.id`);
}
