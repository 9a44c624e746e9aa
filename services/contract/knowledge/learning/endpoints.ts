/** What a learner calls. Only a marked attempt's `review` carries a key or an explanation. */
import { z } from "zod";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, fileInfo, id, line, moment, optional, pageOf, paging, whole } from "#contract/fields.ts";
import { MOST_QUESTIONS, OFFERING_KINDS, OPTION_LETTERS, PROGRESS_STATES, QUESTION_KINDS } from "./values.ts";

export const learningCall = { ...signedInJson, menu: "/exam" } as const;
export const byId = z.object({ id });
export const keyword = optional(line(100));

export const offering = z.object({
  id,
  kind: z.enum(OFFERING_KINDS),
  title: z.string(),
  summary: z.string(),
  /** Null for what ships with the product. */
  institutionName: z.string().nullable(),
  isPublished: z.boolean(),
  /** How many lessons or questions it has. */
  parts: z.number(),
});
export type Offering = z.output<typeof offering>;

/** Where one user stands in one course or exam. */
export const learnerProgress = z.object({
  state: z.enum(PROGRESS_STATES),
  lessonsDone: z.number(),
  attempts: z.number(),
  bestScore: z.number().nullable(),
  doneAt: moment.nullable(),
  /** The earliest deadline of the assignments that cover them. */
  dueOn: z.string().nullable(),
  isOverdue: z.boolean(),
});
export type LearnerProgress = z.output<typeof learnerProgress>;

const study = offering.extend(learnerProgress.shape);
export type Study = z.output<typeof study>;

/** A record outlives what it is of: `canOpen` is false for what is no longer offered to the caller. */
const studyOnRecord = study.extend({ canOpen: z.boolean() });
export type StudyOnRecord = z.output<typeof studyOnRecord>;

const rights = { canEdit: z.boolean(), canAssign: z.boolean() };
const named = z.object({ id, title: z.string() });

export const lesson = named.extend({
  courseId: id,
  body: z.string(),
  version: z.number(),
  files: z.array(z.object({ id, name: z.string(), size: z.number(), isPicture: z.boolean() })),
});
export type Lesson = z.output<typeof lesson>;

const course = study.extend({
  ...rights,
  lessons: z.array(named.extend({ isDone: z.boolean() })),
  exams: z.array(named),
});
export type Course = z.output<typeof course>;

const attemptSummary = z.object({
  id,
  examId: id,
  title: z.string(),
  number: z.number(),
  startedAt: moment,
  passMark: z.number(),
  total: z.number(),
  /** Null while it is under way. */
  result: z
    .object({ endedAt: moment, correct: z.number(), score: z.number(), hasPassed: z.boolean(), ranOut: z.boolean() })
    .nullable(),
});
export type AttemptSummary = z.output<typeof attemptSummary>;

const exam = study.extend({
  ...rights,
  minutes: z.number(),
  passMark: z.number(),
  attemptsAllowed: z.number().nullable(),
  questionsAsked: z.number(),
  course: named.nullable(),
  /** False where an author looks at one that they cannot sit. */
  isOffered: z.boolean(),
  openAttemptId: id.nullable(),
});
export type Exam = z.output<typeof exam>;

export const posed = z.object({ kind: z.enum(QUESTION_KINDS), stem: z.string(), options: z.array(z.string()) });
/** Options count from 0. */
export const solution = { key: z.array(z.number()), explanation: z.string() };

const asked = posed.extend({ number: z.number(), chosen: z.array(z.number()) });
export type AskedQuestion = z.output<typeof asked>;

const reviewed = asked.extend({ ...solution, isCorrect: z.boolean() });
export type ReviewedQuestion = z.output<typeof reviewed>;

const attempt = attemptSummary.extend({
  userId: id,
  displayName: z.string(),
  isOwn: z.boolean(),
  /** False once the exam is withdrawn, or the caller has moved to where it is not offered. */
  canOpenExam: z.boolean(),
  endsAt: moment,
  /** The service's clock, which is the one that counts. */
  now: moment,
  /** For the candidate, while it is under way. */
  paper: z.array(asked).nullable(),
  /** Once it is marked, unless `withheld` says why not. */
  review: z.array(reviewed).nullable(),
  withheld: z.enum(["sitting", "notAuthor"]).nullable(),
});
export type Attempt = z.output<typeof attempt>;

export const givenAnswers = byId.extend({
  /** Questions count from 1. Those that are left out keep their answers. */
  answers: z
    .array(
      z.object({
        number: whole(1, MOST_QUESTIONS),
        chosen: z.array(whole(0, OPTION_LETTERS.length - 1)).max(OPTION_LETTERS.length),
      }),
    )
    .max(MOST_QUESTIONS)
    .default([]),
  /** When they were chosen, by the service's clock. A request that was held up then cannot undo a later one. */
  chosenAt: optional(moment),
});

/** Left out, the user is the caller. An administrator can name one of their users. */
const ofUser = z.object({ userId: optional(id), ...paging });

export const learningEndpoints = endpoints({
  list: {
    ...learningCall,
    path: "gs-learning/page",
    input: z.object({ kind: z.enum(OFFERING_KINDS), keyword, ...paging }),
    output: pageOf(study),
  },
  course: { ...learningCall, path: "gs-course/getDetail", input: byId, output: course },
  lesson: { ...learningCall, path: "gs-course/getLesson", input: byId, output: lesson },
  finishLesson: { ...learningCall, path: "gs-course/finishLesson", input: byId, output: done },
  downloadFile: {
    ...learningCall,
    method: "GET",
    kind: "download",
    path: "gs-course/downloadFile",
    input: byId,
    output: fileInfo,
  },
  exam: { ...learningCall, path: "gs-exam/getDetail", input: byId, output: exam },
  /** Gives the attempt that is under way, if there is one. */
  start: { ...learningCall, path: "gs-exam/startAttempt", input: byId, output: byId },
  attempt: { ...learningCall, path: "gs-exam/getAttempt", input: byId, output: attempt },
  /** Once the attempt has ended, nothing is saved and `isSaved` is false. */
  saveAnswers: {
    ...learningCall,
    path: "gs-exam/saveAnswers",
    input: givenAnswers,
    output: z.object({ isSaved: z.boolean(), now: moment }),
  },
  handIn: { ...learningCall, path: "gs-exam/submitAttempt", input: byId, output: done },
  attempts: {
    ...learningCall,
    path: "gs-exam/pageAttempts",
    input: ofUser.extend({ examId: optional(id) }),
    output: pageOf(attemptSummary),
  },
  /** What a user has begun or was assigned. */
  record: {
    ...learningCall,
    path: "gs-learning/getRecord",
    input: ofUser.pick({ userId: true }),
    output: z.object({ displayName: z.string(), isOwn: z.boolean(), studies: z.array(studyOnRecord) }),
  },
});
