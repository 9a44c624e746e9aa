import { eq, type SQL } from "drizzle-orm";
import { claimFiles, pictureTypeOf, releaseFile } from "#api/common/files/index.ts";
import { MOST_LESSON_FILES } from "#contract/knowledge/learning/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { lessonFiles, lessons } from "#schema/knowledge/learning.ts";

export async function addLessonFiles(context: Context, lessonId: string, fileIds: readonly string[]): Promise<void> {
  const { db, caller } = context;
  if ((await db.$count(lessonFiles, eq(lessonFiles.lessonId, lessonId))) + fileIds.length > MOST_LESSON_FILES)
    throw Refusal.ofField("files", notice("lesson.tooManyFiles", { most: MOST_LESSON_FILES }));
  for (const file of await claimFiles(db, fileIds, caller.userId, "lesson"))
    await db.insert(lessonFiles).values({ lessonId, fileId: file.id, pictureType: await pictureTypeOf(context, file) });
}

/** `which` is a condition on `lessons` and `lessonFiles`. */
export async function releaseLessonFiles(db: Database, which: SQL | undefined): Promise<void> {
  const held = await db
    .select({ fileId: lessonFiles.fileId })
    .from(lessonFiles)
    .innerJoin(lessons, eq(lessons.id, lessonFiles.lessonId))
    .where(which);
  for (const { fileId } of held) {
    await db.delete(lessonFiles).where(eq(lessonFiles.fileId, fileId));
    await releaseFile(db, fileId);
  }
}
