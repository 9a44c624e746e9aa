import { sql } from "drizzle-orm";
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { ROLES } from "#contract/common/people.ts";
import type { SolvedQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { OFFERING_KINDS, QUESTION_KINDS } from "#contract/knowledge/learning/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

/** A course or an exam. */
export const offerings = pgTable(
  "offerings",
  {
    id: primaryId(),
    kind: text({ enum: OFFERING_KINDS }).notNull(),
    /** It is offered here and beneath. Null for what ships with the product, which everyone has and nobody edits. */
    institutionId: uuid().references(() => institutions.id),
    title: text().notNull(),
    summary: text().notNull().default(""),
    isPublished: boolean().notNull().default(false),
    version: integer().notNull().default(0),
    createdAt: momentOfInsert(),
  },
  (table) => [index("offerings_institution").on(table.institutionId)],
);

export const lessons = pgTable(
  "lessons",
  {
    id: primaryId(),
    offeringId: uuid()
      .notNull()
      .references(() => offerings.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    title: text().notNull(),
    body: text().notNull(),
    version: integer().notNull().default(0),
  },
  (table) => [index("lessons_offering").on(table.offeringId, table.position)],
);

export const lessonFiles = pgTable(
  "lesson_files",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    lessonId: uuid()
      .notNull()
      .references(() => lessons.id, { onDelete: "cascade" }),
    /** The media type of a file that is shown in the lesson. Any other is an attachment. */
    pictureType: text(),
  },
  (table) => [index("lesson_files_lesson").on(table.lessonId)],
);

export const finishedLessons = pgTable(
  "finished_lessons",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    lessonId: uuid()
      .notNull()
      .references(() => lessons.id, { onDelete: "cascade" }),
    finishedAt: momentOfInsert(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.lessonId] })],
);

export const examRules = pgTable("exam_rules", {
  examId: uuid()
    .primaryKey()
    .references(() => offerings.id, { onDelete: "cascade" }),
  courseId: uuid().references(() => offerings.id, { onDelete: "set null" }),
  minutes: integer().notNull(),
  /** Out of 100. */
  passMark: integer().notNull(),
  /** Null for no limit. */
  attemptsAllowed: integer(),
  /** How many questions an attempt draws at random. Null for all. */
  questionsDrawn: integer(),
});

export const examQuestions = pgTable(
  "exam_questions",
  {
    id: primaryId(),
    offeringId: uuid()
      .notNull()
      .references(() => offerings.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    kind: text({ enum: QUESTION_KINDS }).notNull(),
    stem: text().notNull(),
    options: jsonb().$type<string[]>().notNull(),
    /** The right options, from 0 and ascending. */
    key: jsonb().$type<number[]>().notNull(),
    explanation: text().notNull(),
    version: integer().notNull().default(0),
  },
  (table) => [index("exam_questions_offering").on(table.offeringId, table.position)],
);

/** By the question's number. `at` is when it was chosen, in milliseconds. */
export type SavedAnswers = Partial<Record<number, { chosen: number[]; at: number }>>;

/** It holds its own copy of the questions, the pass mark and the time, so that no edit but a corrected key reaches it. */
export const examAttempts = pgTable(
  "exam_attempts",
  {
    id: primaryId(),
    examId: uuid()
      .notNull()
      .references(() => offerings.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    number: integer().notNull(),
    paper: jsonb().$type<SolvedQuestion[]>().notNull(),
    total: integer().notNull(),
    passMark: integer().notNull(),
    answers: jsonb().$type<SavedAnswers>().notNull(),
    startedAt: moment().notNull(),
    endsAt: moment().notNull(),
    /** These three are set together, when it is marked. */
    endedAt: moment(),
    correct: integer(),
    score: integer(),
  },
  (table) => [
    unique("exam_attempts_number").on(table.userId, table.examId, table.number),
    uniqueIndex("exam_attempts_open").on(table.userId, table.examId).where(sql`${table.endedAt} is null`),
  ],
);

/** It names an institution and not its people, so that it also holds for whoever joins later. */
export const learningAssignments = pgTable(
  "learning_assignments",
  {
    id: primaryId(),
    offeringId: uuid()
      .notNull()
      .references(() => offerings.id, { onDelete: "cascade" }),
    assignerId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    includesBeneath: boolean().notNull(),
    /** Null for every role. */
    role: text({ enum: ROLES }),
    dueOn: date().notNull(),
    remindedOn: date().notNull(),
  },
  (table) => [index("learning_assignments_offering").on(table.offeringId)],
);
