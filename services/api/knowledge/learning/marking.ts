import { and, eq, isNull, lt } from "drizzle-orm";
import type { ReviewedQuestion } from "#contract/knowledge/learning/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { examAttempts } from "#schema/knowledge/learning.ts";

export type AttemptRow = typeof examAttempts.$inferSelect;

/** An answer that was sent in the last second may take this long to arrive on a slow line. */
const GRACE_MS = 10_000;

export function hasExpired({ endsAt }: AttemptRow, now: Date): boolean {
  return now.getTime() > endsAt.getTime() + GRACE_MS;
}

/** A question is right only if exactly its key was chosen. */
export function reviewOf({ paper, answers }: Pick<AttemptRow, "paper" | "answers">): ReviewedQuestion[] {
  return paper.map((question, index) => {
    const chosen = answers[index + 1]?.chosen ?? [];
    return { ...question, number: index + 1, chosen, isCorrect: chosen.join() === question.key.join() };
  });
}

export function marksOf(attempt: AttemptRow): { correct: number; score: number } {
  const correct = reviewOf(attempt).filter(({ isCorrect }) => isCorrect).length;
  // Rounded down, so that a score which shows the pass mark has reached it.
  return { correct, score: Math.floor((correct * 100) / attempt.total) };
}

/** Marks what was saved. The caller holds the row. */
export async function mark(db: Database, attempt: AttemptRow, now: Date): Promise<void> {
  const endedAt = now < attempt.endsAt ? now : attempt.endsAt;
  await db
    .update(examAttempts)
    .set({ endedAt, ...marksOf(attempt) })
    .where(eq(examAttempts.id, attempt.id));
}

/** Whatever reads results calls this first, so an attempt that was walked away from never shows as under way. */
export async function markExpiredAttempts(db: Database, now = new Date()): Promise<void> {
  const isExpired = and(isNull(examAttempts.endedAt), lt(examAttempts.endsAt, new Date(now.getTime() - GRACE_MS)));
  for (const { id } of await db.select({ id: examAttempts.id }).from(examAttempts).where(isExpired)) {
    await db.transaction(async () => {
      const [attempt] = await db
        .select()
        .from(examAttempts)
        .where(and(eq(examAttempts.id, id), isExpired))
        .for("update");
      if (attempt) await mark(db, attempt, now);
    });
  }
}
