import { and, eq, notInArray, sql } from "drizzle-orm";
import type { SolvedQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { examQuestions, examRules, lessons, offerings } from "#schema/knowledge/learning.ts";
import { digestOf } from "./unit.ts";
import { UNITS } from "./units.ts";

/** The same on every installation and at every start, so that progress and results stay with what they were for. */
function idOf(key: string): string {
  return digestOf(`starter ${key}`).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

export const STARTER_COURSE_ID = idOf("course");
export const STARTER_EXAM_ID = idOf("exam");
export const lessonIdOf = (key: string): string => idOf(`lesson ${key}`);

const CAVEAT = "内容由模型编写并对照法规文本核对，未经律师审定，仅供学习。";

const OFFERINGS = [
  {
    id: STARTER_COURSE_ID,
    kind: "course",
    title: "公平竞争审查入门",
    summary: `讲解审查范围和程序、四组审查标准、招标采购和例外规定，每课配有虚构的案例。${CAVEAT}`,
  },
  {
    id: STARTER_EXAM_ID,
    kind: "exam",
    title: "公平竞争审查基础考试",
    summary: `以小案例为主，每次随机抽题。题中的《条例》指《公平竞争审查条例》，《办法》指其实施办法，《规则》指《招标投标领域公平竞争审查规则》，87号令指《政府采购货物和服务招标投标管理办法》。${CAVEAT}`,
  },
] as const;

// Nobody can edit it to allow another attempt, so it has no limit.
const RULES = { courseId: STARTER_COURSE_ID, minutes: 40, passMark: 80, attemptsAllowed: null, questionsDrawn: 25 };

/** Brings the stored starter course and its exam up to this version's. Gives whether a question changed. */
export function seedStarter(db: Database): Promise<boolean> {
  const lessonRows = UNITS.map(({ key, title, body }, position) => ({
    id: lessonIdOf(key),
    offeringId: STARTER_COURSE_ID,
    position,
    title,
    body,
  }));
  const questionRows = UNITS.flatMap(({ questions }) => questions).map((question, position) => ({
    ...question,
    offeringId: STARTER_EXAM_ID,
    position,
  }));
  const text = { title: sql`excluded.title` };
  return db.transaction(async () => {
    await db.lock("starter course");
    await db
      .insert(offerings)
      .values(OFFERINGS.map((offering) => ({ ...offering, isPublished: true })))
      .onConflictDoUpdate({ target: offerings.id, set: { ...text, summary: sql`excluded.summary` } });
    await db
      .insert(examRules)
      .values({ ...RULES, examId: STARTER_EXAM_ID })
      .onConflictDoUpdate({ target: examRules.examId, set: RULES });

    const lessonIds = lessonRows.map(({ id }) => id);
    await db.delete(lessons).where(and(eq(lessons.offeringId, STARTER_COURSE_ID), notInArray(lessons.id, lessonIds)));
    await db
      .insert(lessons)
      .values(lessonRows)
      .onConflictDoUpdate({
        target: lessons.id,
        set: { ...text, body: sql`excluded.body`, position: sql`excluded.position` },
      });
    // An attempt has its own copy of its questions, so nothing points to these.
    const before = await db.delete(examQuestions).where(eq(examQuestions.offeringId, STARTER_EXAM_ID)).returning();
    await db.insert(examQuestions).values(questionRows);
    const gist = ({ stem, options, key }: SolvedQuestion): string => JSON.stringify([stem, options, key]);
    const known = new Set(before.map(gist));
    return questionRows.some((question) => !known.has(gist(question)));
  });
}
