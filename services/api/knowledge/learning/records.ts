/** A user's attempts and record, for themselves and their administrators. */
import { and, desc, eq, getTableColumns } from "drizzle-orm";
import { getUser, type User } from "#api/identity/accounts/index.ts";
import { found, userToManage } from "#api/oversight/administration/index.ts";
import type { Attempt, AttemptSummary, StudyOnRecord } from "#contract/knowledge/learning/endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { examAttempts, offerings } from "#schema/knowledge/learning.ts";
import { type AttemptRow, markExpiredAttempts, reviewOf } from "./marking.ts";
import { isEditableBy, isOpenTo } from "./offerings.ts";
import { isAssignedOrBegun, studiesOf } from "./progress.ts";
import { openAttemptId } from "./sitting.ts";

function learnerToSee(context: Context, userId = context.caller.userId): Promise<User> {
  if (userId === context.caller.userId) return getUser(context.db, userId);
  if (!context.caller.roles.includes("administrator")) throw new Refusal(notice("record.notFound"));
  return userToManage(context, userId);
}

export async function getRecord(
  context: Context,
  userId?: string,
): Promise<{ displayName: string; isOwn: boolean; studies: StudyOnRecord[] }> {
  const { db, caller } = context;
  const { id, displayName } = await learnerToSee(context, userId);
  const open = await db.select({ id: offerings.id }).from(offerings).where(isOpenTo(caller));
  const studies = (await studiesOf(db, id, isAssignedOrBegun)).map((study) => ({
    ...study,
    canOpen: open.some((each) => each.id === study.id),
  }));
  return { displayName, isOwn: id === caller.userId, studies };
}

export async function listAttempts(
  context: Context,
  { userId, examId, ...paging }: Paging & { userId?: string; examId?: string },
): Promise<Page<AttemptSummary>> {
  const { db } = context;
  const { id } = await learnerToSee(context, userId);
  await markExpiredAttempts(db);
  const matching = and(eq(examAttempts.userId, id), examId ? eq(examAttempts.examId, examId) : undefined);
  const { paper: _paper, answers: _answers, ...columns } = getTableColumns(examAttempts);
  const rows = await db
    .select({ ...columns, title: offerings.title })
    .from(examAttempts)
    .innerJoin(offerings, eq(offerings.id, examAttempts.examId))
    .where(matching)
    .orderBy(desc(examAttempts.startedAt))
    .limit(paging.pageSize)
    .offset(rowsToSkip(paging));
  return { records: rows.map(summaryOf), total: await db.$count(examAttempts, matching) };
}

export async function getAttempt(context: Context, id: string): Promise<Attempt> {
  const { db, caller } = context;
  await markExpiredAttempts(db);
  const { attempt, title, canEdit, canOpenExam } = found(
    await db
      .select({
        attempt: examAttempts,
        title: offerings.title,
        canEdit: isEditableBy(caller),
        canOpenExam: isOpenTo(caller),
      })
      .from(examAttempts)
      .innerJoin(offerings, eq(offerings.id, examAttempts.examId))
      .where(eq(examAttempts.id, id)),
  );
  const { userId, examId, endsAt, endedAt } = attempt;
  const { displayName } = await learnerToSee(context, userId);
  const isOwn = userId === caller.userId;
  const seen = {
    ...summaryOf({ ...attempt, title }),
    ...{ userId, displayName, isOwn, canOpenExam, endsAt: endsAt.toISOString(), now: new Date().toISOString() },
    ...{ paper: null, review: null, withheld: null },
  };
  const review = reviewOf(attempt);
  if (!endedAt) {
    const paper = review.map(({ number, kind, stem, options, chosen }) => ({ number, kind, stem, options, chosen }));
    return isOwn ? { ...seen, paper } : seen;
  }
  // An administrator may have to sit an exam from above, and an earlier result would be the key to the open paper.
  if (!isOwn && !canEdit) return { ...seen, withheld: "notAuthor" };
  return (await openAttemptId(context, examId)) ? { ...seen, withheld: "sitting" } : { ...seen, review };
}

function summaryOf(attempt: Omit<AttemptRow, "paper" | "answers"> & { title: string }): AttemptSummary {
  const { id, examId, title, number, passMark, total, startedAt, endsAt, endedAt, correct, score } = attempt;
  const result =
    endedAt && correct !== null && score !== null
      ? { endedAt: endedAt.toISOString(), correct, score, hasPassed: score >= passMark, ranOut: endedAt >= endsAt }
      : null;
  return { id, examId, title, number, passMark, total, startedAt: startedAt.toISOString(), result };
}
