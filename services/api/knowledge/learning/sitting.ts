/** An attempt at an exam, from its start until it is handed in. */
import { and, eq, isNull, sql } from "drizzle-orm";
import type { z } from "zod";
import { found } from "#api/oversight/administration/index.ts";
import type { Exam, givenAnswers } from "#contract/knowledge/learning/endpoints.ts";
import type { SolvedQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { examAttempts, examQuestions, examRules, offerings } from "#schema/knowledge/learning.ts";
import { type AttemptRow, hasExpired, mark, markExpiredAttempts } from "./marking.ts";
import { isOfferedTo, isOpenTo, openOffering } from "./offerings.ts";
import { openStudy } from "./progress.ts";

export async function rulesOf(db: Database, examId: string): Promise<typeof examRules.$inferSelect> {
  return found(await db.select().from(examRules).where(eq(examRules.examId, examId)));
}

/** The caller's own. Call `markExpiredAttempts` first. */
export async function openAttemptId({ db, caller }: Context, examId: string): Promise<string | null> {
  const [open] = await db
    .select({ id: examAttempts.id })
    .from(examAttempts)
    .where(and(eq(examAttempts.examId, examId), eq(examAttempts.userId, caller.userId), isNull(examAttempts.endedAt)));
  return open?.id ?? null;
}

export async function getExam(context: Context, id: string): Promise<Exam> {
  const { db, caller } = context;
  const study = await openStudy(context, id, "exam");
  const { courseId, questionsDrawn, ...rules } = await rulesOf(db, id);
  const [course = null] = courseId
    ? await db
        .select()
        .from(offerings)
        .where(and(eq(offerings.id, courseId), isOpenTo(caller)))
    : [];
  const questionsAsked = Math.min(study.parts, questionsDrawn ?? study.parts);
  const isOffered = (await db.$count(offerings, and(eq(offerings.id, id), isOfferedTo(caller)))) > 0;
  return { ...study, ...rules, course, questionsAsked, isOffered, openAttemptId: await openAttemptId(context, id) };
}

export async function startAttempt(context: Context, examId: string): Promise<{ id: string }> {
  const { db, caller } = context;
  const { userId } = caller;
  await openOffering(context, examId);
  await markExpiredAttempts(db);
  return db.transaction(async () => {
    await db.lock(`attempts ${examId} ${userId}`);
    const openId = await openAttemptId(context, examId);
    if (openId) return { id: openId };

    // Held, so that the paper is not drawn in the middle of an edit.
    const [exam] = await db
      .select({ id: offerings.id })
      .from(offerings)
      .where(and(eq(offerings.id, examId), isOfferedTo(caller)))
      .for("share");
    if (!exam) throw new Refusal(notice("exam.notOpen"));
    const { minutes, passMark, attemptsAllowed, questionsDrawn } = await rulesOf(db, examId);
    const made = await db.$count(examAttempts, and(eq(examAttempts.examId, examId), eq(examAttempts.userId, userId)));
    if (attemptsAllowed !== null && made >= attemptsAllowed)
      throw new Refusal(notice("exam.noAttemptsLeft", { most: attemptsAllowed }));

    const paper = await drawPaper(db, examId, questionsDrawn);
    const startedAt = new Date();
    const endsAt = new Date(startedAt.getTime() + minutes * 60_000);
    const attempt = { examId, userId, number: made + 1, paper, total: paper.length, passMark, startedAt, endsAt };
    return only(
      await db
        .insert(examAttempts)
        .values({ ...attempt, answers: {} })
        .returning({ id: examAttempts.id }),
    );
  });
}

/** In the author's order, whichever are drawn. */
async function drawPaper(db: Database, examId: string, count: number | null): Promise<SolvedQuestion[]> {
  const shuffled = await db
    .select()
    .from(examQuestions)
    .where(eq(examQuestions.offeringId, examId))
    .orderBy(sql`random()`);
  return shuffled
    .slice(0, count ?? undefined)
    .toSorted((a, b) => a.position - b.position)
    .map(({ kind, stem, options, key, explanation }) => ({ kind, stem, options, key, explanation }));
}

export function saveAnswers(
  context: Context,
  { id, answers: given, chosenAt }: z.output<typeof givenAnswers>,
): Promise<{ isSaved: boolean; now: string }> {
  const { db } = context;
  const now = new Date();
  return db.transaction(async () => {
    const attempt = await holdOwnAttempt(context, id);
    if (attempt.endedAt || hasExpired(attempt, now)) return { isSaved: false, now: now.toISOString() };

    const at = Math.min(now.getTime(), chosenAt ? Date.parse(chosenAt) : Number.POSITIVE_INFINITY);
    const answers = { ...attempt.answers };
    for (const { number, chosen: picked } of given) {
      const question = attempt.paper[number - 1];
      const chosen = [...new Set(picked)].toSorted((a, b) => a - b);
      const takesSeveral = question?.kind === "multiple";
      if (
        !question ||
        chosen.some((option) => option >= question.options.length) ||
        (chosen.length > 1 && !takesSeveral)
      )
        throw new Refusal(notice("exam.badAnswer", { number }));
      // A radio button cannot be cleared, so a blank one comes from a page that was opened before the answer.
      if (at >= (answers[number]?.at ?? 0) && (takesSeveral || chosen.length > 0)) answers[number] = { chosen, at };
    }
    if (given.length > 0) await db.update(examAttempts).set({ answers }).where(eq(examAttempts.id, id));
    return { isSaved: true, now: new Date().toISOString() };
  });
}

export function handIn(context: Context, id: string): Promise<void> {
  return context.db.transaction(async () => {
    const attempt = await holdOwnAttempt(context, id);
    if (!attempt.endedAt) await mark(context.db, attempt, new Date());
  });
}

async function holdOwnAttempt({ db, caller }: Context, id: string): Promise<AttemptRow> {
  return found(
    await db
      .select()
      .from(examAttempts)
      .where(and(eq(examAttempts.id, id), eq(examAttempts.userId, caller.userId)))
      .for("update"),
  );
}
