/** Writing courses and exams, assigning them, and following them up. */
import { z } from "zod";
import { ROLES } from "#contract/common/people.ts";
import { endpoints } from "#contract/endpoint.ts";
import {
  day,
  done,
  fileInfo,
  id,
  line,
  nothing,
  noticeShape,
  optional,
  pageOf,
  paging,
  prose,
  says,
  versioned,
} from "#contract/fields.ts";
import type { NoticeKey } from "#contract/notices.ts";
import { byId, keyword, learnerProgress, learningCall, offering, posed, solution } from "./endpoints.ts";
import {
  AUTHORS,
  LONGEST_LESSON,
  MOST_ATTEMPTS,
  MOST_LESSON_FILES,
  MOST_MINUTES,
  MOST_QUESTIONS,
  OFFERING_KINDS,
  OPTION_LETTERS,
  QUESTION_KINDS,
  ROSTER_VIEWS,
} from "./values.ts";

const authorCall = { ...learningCall, access: AUTHORS } as const;
const administratorCall = { ...learningCall, access: ["administrator"] } as const;

/** A count from 1, in digits of either width. */
function upTo(most: number, fault: NoticeKey): z.ZodType<number, number | string> {
  const digits = (typed: number | string): number => Number(String(typed).normalize("NFKC"));
  return z.preprocess(digits, z.int(says(fault)).min(1, says(fault)).max(most, says(fault)));
}

const title = line(100, "learning.titleMissing");
const details = byId.extend({ title, summary: prose(500).default(""), ...versioned });
/** With an `id` it is an edit, and without one an addition. */
const part = { id: optional(id), version: versioned.version.default(0), overwrite: versioned.overwrite };

const examRules = z.object({
  minutes: z.number(),
  passMark: z.number(),
  attemptsAllowed: z.number().nullable(),
  questionsDrawn: z.number().nullable(),
  courseId: id.nullable(),
});

const draft = offering.extend({
  version: z.number(),
  /** Its lessons' titles or its questions' stems, in order. */
  outline: z.array(z.object({ id, title: z.string(), kind: z.enum(QUESTION_KINDS).nullable() })),
  rules: examRules.nullable(),
  /** The courses that an exam can belong to. */
  courses: z.array(z.object({ id, title: z.string() })),
});
export type Draft = z.output<typeof draft>;

/** A question as a person writes it, in the form or in a sheet. */
export const writtenQuestion = z.object({
  kind: z.enum(QUESTION_KINDS, says("question.unknownKind")),
  stem: prose(1000, "question.stemMissing"),
  options: z.array(line(300)).max(OPTION_LETTERS.length, says("question.tooManyOptions")).default([]),
  /** Letters such as "A,C", or a word such as 对. */
  answer: line(320, "question.answerMissing"),
  explanation: prose(2000).default(""),
});

const solved = posed.extend(solution);
export type SolvedQuestion = z.output<typeof solved>;

const question = solved.extend({ id, examId: id, version: z.number() });
export type Question = z.output<typeof question>;

const questionSheet = z.object({ examId: id, fileId: id });
const place = { sheet: z.string(), row: z.number() };
const questionPreview = z.object({
  ready: z.array(solved.extend(place)),
  faults: z.array(z.object({ ...place, column: z.string(), cell: z.string(), what: noticeShape })),
  /** The tabs in which no questions were found. */
  unusedSheets: z.array(z.string()),
});
export type QuestionPreview = z.output<typeof questionPreview>;

const assignment = z.object({
  id,
  institutionName: z.string(),
  includesBeneath: z.boolean(),
  role: z.enum(ROLES).nullable(),
  dueOn: z.string(),
  assignerName: z.string(),
  canWithdraw: z.boolean(),
});
export type Assignment = z.output<typeof assignment>;

export const rosterFilters = z.object({
  show: z.enum(ROSTER_VIEWS).default("notDone"),
  /** Left out, it lists those who were assigned it or have begun it. */
  among: optional(z.literal("everyone")),
  keyword,
});

const learner = learnerProgress.extend({
  id,
  displayName: z.string(),
  userName: z.string(),
  institutionName: z.string(),
});
export type Learner = z.output<typeof learner>;

export const teachingEndpoints = endpoints({
  list: {
    ...authorCall,
    path: "gs-teaching/page",
    input: z.object({ kind: optional(z.enum(OFFERING_KINDS)), keyword, ...paging }),
    output: pageOf(offering.extend({ canEdit: z.boolean() })),
  },
  /** The caller's institution and those beneath, as a tree in reading order. */
  institutions: {
    ...authorCall,
    path: "gs-teaching/listInstitutions",
    input: nothing,
    output: z.array(z.object({ id, name: z.string(), depth: z.number() })),
  },
  create: {
    ...authorCall,
    path: "gs-teaching/save",
    once: true,
    input: z.object({ kind: z.enum(OFFERING_KINDS), title, institutionId: optional(id) }),
    output: byId,
  },
  draft: { ...authorCall, path: "gs-teaching/getDraft", input: byId, output: draft },
  updateCourse: { ...authorCall, path: "gs-teaching/updateCourse", once: true, input: details, output: done },
  updateExam: {
    ...authorCall,
    path: "gs-teaching/updateExam",
    once: true,
    input: details.extend({
      minutes: upTo(MOST_MINUTES, "exam.badMinutes"),
      passMark: upTo(100, "exam.badPassMark"),
      attemptsAllowed: optional(upTo(MOST_ATTEMPTS, "exam.badAttempts")),
      questionsDrawn: optional(upTo(MOST_QUESTIONS, "exam.badDraw")),
      courseId: optional(id),
    }),
    output: done,
  },
  publish: { ...authorCall, path: "gs-teaching/publish", input: byId, output: done },
  withdraw: { ...authorCall, path: "gs-teaching/withdraw", input: byId, output: done },
  remove: { ...authorCall, path: "gs-teaching/remove", once: true, input: byId, output: done },

  saveLesson: {
    ...authorCall,
    path: "gs-teaching/saveLesson",
    once: true,
    input: z.object({
      ...part,
      courseId: id,
      title,
      body: prose(LONGEST_LESSON, "lesson.bodyMissing"),
      addedFileIds: z.array(id).max(MOST_LESSON_FILES).default([]),
      removedFileIds: z.array(id).max(MOST_LESSON_FILES).default([]),
    }),
    output: byId,
  },
  question: { ...authorCall, path: "gs-teaching/getQuestion", input: byId, output: question },
  saveQuestion: {
    ...authorCall,
    path: "gs-teaching/saveQuestion",
    once: true,
    input: writtenQuestion.extend({ ...part, examId: id }),
    /** `remarked` is how many attempts got another score, because the key was corrected. */
    output: byId.extend({ remarked: z.number().default(0) }),
  },
  /** A part is a lesson or a question. */
  movePart: {
    ...authorCall,
    path: "gs-teaching/movePart",
    once: true,
    input: byId.extend({ partId: id, direction: z.enum(["up", "down"]) }),
    output: done,
  },
  removePart: {
    ...authorCall,
    path: "gs-teaching/removePart",
    once: true,
    input: byId.extend({ partId: id }),
    output: done,
  },
  previewImport: { ...authorCall, path: "gs-teaching/previewQuestions", input: questionSheet, output: questionPreview },
  /** Adds the rows that have no fault and are not in the exam yet. */
  import: {
    ...authorCall,
    path: "gs-teaching/importQuestions",
    input: questionSheet,
    output: z.object({ added: z.number() }),
  },

  assignments: {
    ...authorCall,
    path: "gs-teaching/listAssignments",
    input: byId,
    output: z.object({ offering, assignments: z.array(assignment) }),
  },
  /** Assigning it to the same people again changes their deadline. */
  assign: {
    ...authorCall,
    path: "gs-teaching/assign",
    input: byId.extend({
      institutionId: id,
      includesBeneath: z.boolean().default(false),
      role: optional(z.enum(ROLES)),
      dueOn: day,
    }),
    output: z.object({ people: z.number() }),
  },
  unassign: { ...authorCall, path: "gs-teaching/removeAssignment", once: true, input: byId, output: done },
  roster: {
    ...administratorCall,
    path: "gs-roster/page",
    input: rosterFilters.extend({ id, ...paging }),
    output: pageOf(learner).extend({ counts: z.record(z.enum(ROSTER_VIEWS), z.number()) }),
  },
  exportRoster: {
    ...administratorCall,
    method: "GET",
    kind: "download",
    path: "gs-roster/export",
    input: rosterFilters.extend({ id }),
    output: fileInfo,
  },
});
