/** A course as a learner reads it. */
import { and, eq, isNotNull, sql } from "drizzle-orm";
import { downloadFile } from "#api/common/files/index.ts";
import { found } from "#api/oversight/administration/index.ts";
import type { Course, Lesson } from "#contract/knowledge/learning/endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { files } from "#schema/common/files.ts";
import { examRules, finishedLessons, lessonFiles, lessons, offerings } from "#schema/knowledge/learning.ts";
import { isOfferedTo, isOpenTo } from "./offerings.ts";
import { openStudy } from "./progress.ts";

export async function getCourse(context: Context, id: string): Promise<Course> {
  const { db, caller } = context;
  const study = await openStudy(context, id, "course");
  const outline = await db
    .select({ id: lessons.id, title: lessons.title, isDone: sql<boolean>`${isNotNull(finishedLessons.userId)}` })
    .from(lessons)
    .leftJoin(finishedLessons, and(eq(finishedLessons.lessonId, lessons.id), eq(finishedLessons.userId, caller.userId)))
    .where(eq(lessons.offeringId, id))
    .orderBy(lessons.position);
  const exams = await db
    .select({ id: offerings.id, title: offerings.title })
    .from(offerings)
    .innerJoin(examRules, eq(examRules.examId, offerings.id))
    .where(and(eq(examRules.courseId, id), isOfferedTo(caller)))
    .orderBy(offerings.createdAt);
  return { ...study, lessons: outline, exams };
}

async function openLesson(context: Context, id: string): Promise<typeof lessons.$inferSelect> {
  const { db, caller } = context;
  const { lesson, isOpen } = found(
    await db
      .select({ lesson: lessons, isOpen: isOpenTo(caller) })
      .from(lessons)
      .innerJoin(offerings, eq(offerings.id, lessons.offeringId))
      .where(eq(lessons.id, id))
      .for("key share", { of: lessons }),
  );
  if (isOpen) return lesson;
  // The course knows whether this user may be told that it was withdrawn.
  await openStudy(context, lesson.offeringId, "course");
  throw new Refusal(notice("record.notFound"));
}

export async function getLesson(context: Context, id: string): Promise<Lesson> {
  const lesson = await openLesson(context, id);
  const isPicture = sql<boolean>`${isNotNull(lessonFiles.pictureType)}`;
  const held = await context.db
    .select({ id: files.id, name: files.name, size: files.size, isPicture })
    .from(lessonFiles)
    .innerJoin(files, eq(files.id, lessonFiles.fileId))
    .where(eq(lessonFiles.lessonId, id))
    .orderBy(files.createdAt);
  return { ...lesson, courseId: lesson.offeringId, files: held };
}

export function finishLesson(context: Context, lessonId: string): Promise<void> {
  const { db, caller } = context;
  return db.transaction(async () => {
    await openLesson(context, lessonId);
    await db.insert(finishedLessons).values({ lessonId, userId: caller.userId }).onConflictDoNothing();
  });
}

export async function downloadLessonFile(context: Context, fileId: string): Promise<Download> {
  const { lessonId, pictureType } = found(
    await context.db.select().from(lessonFiles).where(eq(lessonFiles.fileId, fileId)),
  );
  await openLesson(context, lessonId);
  const file = await downloadFile(context, fileId);
  return { ...file, mediaType: pictureType ?? file.mediaType };
}
