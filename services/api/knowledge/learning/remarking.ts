/** A corrected answer key reaches every attempt that was asked that very question. */
import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { sendMessage } from "#api/common/messages/index.ts";
import type { SolvedQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { attemptLink } from "#contract/knowledge/learning/values.ts";
import { notice } from "#contract/notices.ts";
import type { Platform } from "#platform/index.ts";
import { examAttempts, examQuestions, offerings } from "#schema/knowledge/learning.ts";
import { marksOf } from "./marking.ts";

/** Gives the number of attempts whose score changed. Their candidates are told. */
export function remarkExam(platform: Platform, examId: string): Promise<number> {
  const { db } = platform;
  return db.transaction(async () => {
    const questions = await db.select().from(examQuestions).where(eq(examQuestions.offeringId, examId));
    const attempts = await db
      .select({ attempt: examAttempts, title: offerings.title })
      .from(examAttempts)
      .innerJoin(offerings, eq(offerings.id, examAttempts.examId))
      .where(and(eq(examAttempts.examId, examId), MAY_BE_OUTDATED))
      .orderBy(examAttempts.id)
      .for("update", { of: examAttempts });
    let changed = 0;
    for (const { attempt, title } of attempts) {
      const paper = attempt.paper.map((asked) => corrected(asked, questions));
      const marks = attempt.endedAt && marksOf({ ...attempt, paper });
      await db
        .update(examAttempts)
        .set({ paper, ...marks })
        .where(eq(examAttempts.id, attempt.id));
      if (!marks || marks.score === attempt.score) continue;
      changed++;
      const what = notice("message.exam.remarked", { title, before: attempt.score ?? 0, score: marks.score });
      await sendMessage(platform, [attempt.userId], { what, link: attemptLink(attempt.id) });
    }
    return changed;
  });
}

/** For a start, since data that an earlier release wrote may hold keys that were corrected without re-marking. */
export async function remarkEditedExams(platform: Platform): Promise<void> {
  const edited = await platform.db
    .selectDistinct({ id: examQuestions.offeringId })
    .from(examQuestions)
    .where(gt(examQuestions.version, 0));
  for (const { id } of edited) await remarkExam(platform, id);
}

const MAY_BE_OUTDATED: SQL = sql`exists (select from jsonb_array_elements(${examAttempts.paper}) as asked
  join ${examQuestions} on ${examQuestions.offeringId} = ${examAttempts.examId} and ${examQuestions.stem} = asked ->> 'stem'
  where ${examQuestions.key} <> asked -> 'key' or ${examQuestions.options} <> asked -> 'options')`;

/** Other words make another question, whose key says nothing of this one. The order of the options does not matter. */
function corrected(asked: SolvedQuestion, questions: readonly SolvedQuestion[]): SolvedQuestion {
  const versions = questions
    .filter(({ stem, options }) => stem === asked.stem && options.length === asked.options.length)
    .filter(({ options }) => options.every((option) => asked.options.includes(option)))
    .map(({ options, key, explanation }) => ({
      key: asked.options.flatMap((option, index) => (key.includes(options.indexOf(option)) ? index : [])),
      explanation,
    }));
  const [current] = versions;
  if (!current || versions.some(({ key }) => key.join() === asked.key.join())) return asked;
  // A candidate who could choose only one option must not be failed for leaving out a second.
  return current.key.length > 1 && asked.kind !== "multiple" ? asked : { ...asked, ...current };
}
