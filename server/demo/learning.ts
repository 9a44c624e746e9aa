import { STARTER_COURSE_ID, STARTER_EXAM_ID } from "#api/knowledge/learning/index.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { api } from "#contract/index.ts";
import type { Acting } from "../direct-client.ts";
import type { World } from "./world.ts";

const { learning, teaching } = api;

const LESSON = `本课是示例内容，说明示例市的部门怎样送审。
# 送审前备齐三样
- 政策措施草案
- 起草说明，写明征求意见的情况
- 本单位的初审意见
> 只发会签单不算送审。`;

const QUESTIONS = [
  {
    kind: "single",
    stem: "拟以市政府名义印发的招商政策，起草部门初审后应送哪里审查？",
    options: ["市财政局", "市市场监管局", "市投资促进中心"],
    answer: "B",
    explanation: "以政府名义出台的文件，由同级市场监管部门会同起草单位审查。",
  },
  {
    kind: "multiple",
    stem: "送审时应当提交哪些材料？",
    options: ["草案", "受益企业的感谢信", "起草说明", "初审意见"],
    answer: "A,C,D",
    explanation: "草案、起草说明和初审意见缺一不可。",
  },
  {
    kind: "trueOrFalse",
    stem: "市场监管部门在会签单上签了“无意见”，就算通过了公平竞争审查。",
    options: [],
    answer: "错",
    explanation: "会签不能代替审查。",
  },
] as const;

export async function addLearning({ people, offices }: World): Promise<void> {
  const { cityAdmin, expert, reviewer, drafter, housingDrafter } = people;
  const course = await expert.call(teaching.create, { kind: "course", title: "示例市送审须知" });
  await expert.call(teaching.saveLesson, { courseId: course.id, title: "送审材料", body: LESSON });
  await expert.call(teaching.publish, course);

  const title = "示例市送审小测验";
  const exam = await expert.call(teaching.create, { kind: "exam", title });
  const rules = { minutes: 10, passMark: 60, attemptsAllowed: 2, courseId: course.id };
  await expert.call(teaching.updateExam, {
    ...exam,
    ...rules,
    title,
    summary: "三道题，检验是否掌握送审要求。",
    version: 0,
  });
  for (const question of QUESTIONS)
    await expert.call(teaching.saveQuestion, { ...question, options: [...question.options], examId: exam.id });
  await expert.call(teaching.publish, exam);

  const city = { institutionId: offices.city.id, includesBeneath: true };
  const inDays = (days: number): string => daysAfter(dayOf(new Date()), days);
  await cityAdmin.call(teaching.assign, { ...city, ...exam, dueOn: inDays(7) });
  await cityAdmin.call(teaching.assign, { ...city, id: STARTER_COURSE_ID, dueOn: inDays(21) });
  await cityAdmin.call(teaching.assign, { ...city, id: STARTER_EXAM_ID, role: "reviewer", dueOn: inDays(30) });

  const { lessons } = await reviewer.call(learning.course, { id: STARTER_COURSE_ID });
  for (const { id } of lessons.slice(0, 3)) await reviewer.call(learning.finishLesson, { id });
  await sit(reviewer, exam, [[1], [0, 2, 3], [1]]);
  await sit(drafter, exam, [[1], [0, 2], [1]]);
  await sit(housingDrafter, exam, [[0], [0, 2, 3], [0]]);
}

async function sit(candidate: Acting, exam: { id: string }, choices: number[][]): Promise<void> {
  const attempt = await candidate.call(learning.start, exam);
  const answers = choices.map((chosen, index) => ({ number: index + 1, chosen }));
  await candidate.call(learning.saveAnswers, { ...attempt, answers });
  await candidate.call(learning.handIn, attempt);
}
