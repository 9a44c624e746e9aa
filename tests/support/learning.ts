import { eq, sql } from "drizzle-orm";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import { examAttempts } from "#schema/knowledge/learning.ts";

/** Six questions, so two pages. Every explanation begins with SECRET. */
export const QUESTIONS = [
  { kind: "single", stem: "谁来审查？", options: ["财政部门", "起草单位", "行业协会"], answer: "B" },
  { kind: "multiple", stem: "送审要交什么？", options: ["草案", "发票", "初审意见"], answer: "A,C" },
  { kind: "trueOrFalse", stem: "会签可以代替审查。", answer: "错" },
  { kind: "trueOrFalse", stem: "结论应当是书面的。", answer: "对" },
  { kind: "single", stem: "何时审查？", options: ["出台前", "出台后"], answer: "A" },
  { kind: "single", stem: "谁可以举报？", options: ["仅限企业", "任何人"], answer: "B" },
].map((question, index) => ({ ...question, explanation: `SECRET ${index + 1}` }));

const KEYS = [[1], [0, 2], [1], [0], [0], [1]];

/** The right answers to the first `count` questions. */
export const rightAnswers = (count = KEYS.length) =>
  KEYS.slice(0, count).map((chosen, index) => ({ number: index + 1, chosen }));

export async function publishedExam(author, rules = {}) {
  const exam = await author.call(api.teaching.create, { kind: "exam", title: "小测验" });
  const usual = { title: "小测验", version: 0, minutes: 30, passMark: 60, attemptsAllowed: 2 };
  await author.call(api.teaching.updateExam, { ...exam, ...usual, ...rules });
  for (const question of QUESTIONS) await author.call(api.teaching.saveQuestion, { ...question, examId: exam.id });
  await author.call(api.teaching.publish, exam);
  return exam;
}

export async function sit(user, exam, answers) {
  const attempt = await user.call(api.learning.start, exam);
  await user.call(api.learning.saveAnswers, { ...attempt, answers });
  await user.call(api.learning.handIn, attempt);
  return attempt;
}

/** Moves an attempt's end to this many seconds from now. */
export function endIn(db, { id }, seconds: number) {
  return db
    .update(examAttempts)
    .set({ endsAt: sql`now() + make_interval(secs => ${seconds})` })
    .where(eq(examAttempts.id, id));
}

export const inDays = (days) => daysAfter(dayOf(new Date()), days);

export async function learningOffice(product) {
  const city = await product.institution({ name: "市局" });
  const county = await product.institution({ name: "县局", parentId: city.id, level: 3 });
  return {
    city,
    county,
    admin: await product.user(city, { roles: ["administrator"], displayName: "管理员" }),
    expert: await product.user(city, { roles: ["expert"], displayName: "专家" }),
    learner: await product.user(county, { displayName: "学员" }),
  };
}
