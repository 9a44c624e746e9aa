import type { Role } from "#contract/common/people.ts";
import { catalogue } from "#contract/common/wording.ts";

/** Those who write and assign courses and exams. */
export const AUTHORS = ["expert", "administrator"] as const satisfies Role[];

/** An offering is a course or an exam. Both are published, assigned and followed up in the same way. */
export const OFFERING_KINDS = ["course", "exam"] as const;
export type OfferingKind = (typeof OFFERING_KINDS)[number];

export const QUESTION_KINDS = ["single", "multiple", "trueOrFalse"] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** `done` is a course with every lesson finished, or an exam that was passed. */
export const PROGRESS_STATES = ["notStarted", "underWay", "failed", "done"] as const;
export type ProgressState = (typeof PROGRESS_STATES)[number];

export const ROSTER_VIEWS = ["notDone", "overdue", "done", "all"] as const;

export const OPTION_LETTERS = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"] as const;
/** The options of every true-or-false question. */
export const TRUE_OR_FALSE = ["正确", "错误"] as const;

export const MOST_LESSONS = 100;
export const MOST_LESSON_FILES = 10;
export const LONGEST_LESSON = 20_000;
export const MOST_QUESTIONS = 300;
export const MOST_MINUTES = 300;
export const MOST_ATTEMPTS = 100;
/** Without scripts, this is the most that a candidate can have answered and not yet saved. */
export const QUESTIONS_PER_PAGE = 5;

/** "B. the second option" */
export function labelled(option: string, index: number): string {
  return `${OPTION_LETTERS[index]}. ${option}`;
}

/** A key as an author writes it. */
export function answerOf({ kind, key }: { kind: QuestionKind; key: readonly number[] }): string {
  return key.map((option) => (kind === "trueOrFalse" ? TRUE_OR_FALSE : OPTION_LETTERS)[option]).join(",");
}

export function offeringLink({ id, kind }: { id: string; kind: OfferingKind }): string {
  return `/exam/${kind}Detail?id=${id}`;
}

export function editingLink(id: string): string {
  return `/exam/edit?id=${id}`;
}

export function rosterLink(id: string): string {
  return `/exam/roster?id=${id}`;
}

export function recordLink(userId: string): string {
  return `/testDetail?id=${userId}`;
}

export function attemptLink(id: string): string {
  return `/exam/attempt?id=${id}`;
}

export const offeringKindNames = catalogue({
  course: { zh: "课程", en: "Course" },
  exam: { zh: "考试", en: "Exam" },
});

export const questionKindNames = catalogue({
  single: { zh: "单选题", en: "Single choice" },
  multiple: { zh: "多选题", en: "Multiple choice" },
  trueOrFalse: { zh: "判断题", en: "True or false" },
});

const notStarted = { zh: "未开始", en: "Not started" } as const;
const failed = { zh: "未通过", en: "Not passed" } as const;

export const progressNames = {
  course: catalogue({
    notStarted,
    underWay: { zh: "学习中", en: "Under way" },
    failed,
    done: { zh: "已学完", en: "Finished" },
  }),
  exam: catalogue({
    notStarted,
    underWay: { zh: "答题中", en: "Under way" },
    failed,
    done: { zh: "已通过", en: "Passed" },
  }),
};

/** For the screens and the exported sheet alike. */
export const rosterWords = catalogue({
  name: { zh: "姓名", en: "Name" },
  userName: { zh: "用户名", en: "User name" },
  institution: { zh: "机构", en: "Institution" },
  state: { zh: "状态", en: "State" },
  dueOn: { zh: "截止日期", en: "Deadline" },
  overdue: { zh: "已逾期", en: "Overdue" },
  doneAt: { zh: "完成时间", en: "Done at" },
  lessonsDone: { zh: "已学课时", en: "Lessons finished" },
  attempts: { zh: "已考次数", en: "Attempts made" },
  bestScore: { zh: "最高分", en: "Best score" },
});
