/** Writing one lesson or one question. */
import { and, eq, inArray } from "drizzle-orm";
import type { z } from "zod";
import { found, refuseIfOvertaken } from "#api/oversight/administration/index.ts";
import type { Question, teachingEndpoints } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { examQuestions, lessonFiles, lessons } from "#schema/knowledge/learning.ts";
import { addLessonFiles, releaseLessonFiles } from "./lesson-files.ts";
import { markExpiredAttempts } from "./marking.ts";
import { editOffering, offeringToEdit } from "./offerings.ts";
import { nextPosition } from "./parts.ts";
import { remarkExam } from "./remarking.ts";
import { openAttemptId } from "./sitting.ts";
import { solve } from "./written-questions.ts";

type LessonEdit = z.output<typeof teachingEndpoints.saveLesson.input>;
type QuestionEdit = z.output<typeof teachingEndpoints.saveQuestion.input>;

export function saveLesson(context: Context, edit: LessonEdit): Promise<{ id: string }> {
  const { db } = context;
  const { id, courseId: offeringId, title, body } = edit;
  return editOffering(context, { id: offeringId, kind: "course" }, async (course) => {
    if (!id) {
      const position = await nextPosition(db, course);
      const added = only(await db.insert(lessons).values({ offeringId, position, title, body }).returning());
      await addLessonFiles(context, added.id, edit.addedFileIds);
      return added;
    }
    const isThis = and(eq(lessons.id, id), eq(lessons.offeringId, offeringId));
    const saved = found(await db.select().from(lessons).where(isThis));
    refuseIfOvertaken(saved, edit);
    await db
      .update(lessons)
      .set({ title, body, version: saved.version + 1 })
      .where(isThis);
    await releaseLessonFiles(db, and(isThis, inArray(lessonFiles.fileId, edit.removedFileIds)));
    await addLessonFiles(context, id, edit.addedFileIds);
    return saved;
  });
}

export async function getQuestion(context: Context, id: string): Promise<Question> {
  const question = found(await context.db.select().from(examQuestions).where(eq(examQuestions.id, id)));
  const exam = await offeringToEdit(context, { id: question.offeringId });
  await markExpiredAttempts(context.db);
  if (await openAttemptId(context, exam.id)) throw new Refusal(notice("exam.sitting"));
  return { ...question, examId: exam.id };
}

export function saveQuestion(context: Context, edit: QuestionEdit): Promise<{ id: string; remarked: number }> {
  const { db } = context;
  const { id, examId: offeringId } = edit;
  return editOffering(context, { id: offeringId, kind: "exam" }, async (exam) => {
    const question = solve(edit);
    if ("what" in question) throw Refusal.ofField(question.field, question.what);
    if (!id) {
      const position = await nextPosition(db, exam);
      const added = await db
        .insert(examQuestions)
        .values({ ...question, offeringId, position })
        .returning();
      return { id: only(added).id, remarked: 0 };
    }
    const isThis = and(eq(examQuestions.id, id), eq(examQuestions.offeringId, offeringId));
    const saved = found(await db.select().from(examQuestions).where(isThis));
    refuseIfOvertaken(saved, edit);
    await db
      .update(examQuestions)
      .set({ ...question, version: saved.version + 1 })
      .where(isThis);
    return { id, remarked: await remarkExam(context, offeringId) };
  });
}
