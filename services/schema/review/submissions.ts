import { date, index, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import type { Notice } from "#contract/notices.ts";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { ATTACHMENT_KINDS, MATERIALS, SUBMISSION_STATUSES } from "#contract/review/submissions/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** All that one institution received of one text. It outlives its documents, so that no number is given twice. */
export const caseFiles = pgTable(
  "case_files",
  {
    id: primaryId(),
    seriesId: uuid().notNull(),
    reviewerId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    /** 2026-0001, counted for each reviewing institution and year. */
    receiptNumber: text().notNull(),
    openedOn: date().notNull(),
    handlerId: uuid().references(() => users.id, { onDelete: "set null" }),
    /** The unit that sent it on paper. The documents of such a case are the reviewing institution's own. */
    paperDrafter: text(),
    /** That unit, if it is an institution here. */
    paperDrafterId: uuid().references(() => institutions.id, { onDelete: "set null" }),
  },
  (table) => [
    unique("case_files_series").on(table.seriesId, table.reviewerId),
    unique("case_files_number").on(table.reviewerId, table.receiptNumber),
  ],
);

/** One sending of a draft for review. A draft that was returned is sent again as a new row of the same case. */
export const submissions = pgTable(
  "submissions",
  {
    id: primaryId(),
    caseId: uuid()
      .notNull()
      .references(() => caseFiles.id),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    /** The reviewing institution. */
    reviewerId: uuid()
      .notNull()
      .references(() => institutions.id),
    explanation: text().notNull(),
    firstOpinion: text().notNull(),
    submittedById: uuid()
      .notNull()
      .references(() => users.id),
    submittedAt: momentOfInsert(),
    /** Set if it came on paper, and a reviewer registered it. */
    receivedOn: date(),
    /** The reviewers' deadline. Release 0.1 set none. */
    dueOn: date(),
    /** Null until the material has been checked. */
    lacking: text({ enum: MATERIALS }).array(),
    status: text({ enum: SUBMISSION_STATUSES }).notNull().default("awaiting"),
    conclusion: text({ enum: CONCLUSIONS }),
    answer: text(),
    endedById: uuid().references(() => users.id),
    endedAt: moment(),
    /** The drafter's deadline, after a return or the conclusion "revise". */
    replyBy: date(),
    /** When the reviewers gave up waiting for the drafter. */
    stoppedAt: moment(),
  },
  (table) => [
    index("submissions_case").on(table.caseId),
    index("submissions_document").on(table.documentId),
    index("submissions_reviewer").on(table.reviewerId, table.status),
  ],
);

export const submissionAttachments = pgTable(
  "submission_attachments",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id, { onDelete: "cascade" }),
    kind: text({ enum: ATTACHMENT_KINDS }).notNull(),
  },
  (table) => [index("submission_attachments_submission").on(table.submissionId)],
);

/** The steps of a case's history besides the sending and the ending of a submission. Rows are only added. */
export const caseSteps = pgTable(
  "case_steps",
  {
    id: primaryId(),
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id, { onDelete: "cascade" }),
    what: jsonb().$type<Notice>().notNull(),
    text: text(),
    userName: text().notNull(),
    at: momentOfInsert(),
  },
  (table) => [index("case_steps_submission").on(table.submissionId)],
);
