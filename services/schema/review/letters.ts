import { sql } from "drizzle-orm";
import { date, index, integer, jsonb, pgTable, text, unique, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { APPROVING_STEPS, type Opinion, type SignOffPath } from "#contract/review/letters/sign-off.ts";
import type { StandingWording } from "#contract/review/letters/sign-off-endpoints.ts";
import type { Annex, LetterContent, LetterText } from "#contract/review/letters/values.ts";
import type { Paper, Voiding } from "#contract/review/papers/values.ts";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

export const letters = pgTable(
  "letters",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    title: text().notNull(),
    number: text().notNull(),
    addressee: text().notNull(),
    body: text().notNull(),
    issuer: text().notNull(),
    date: date().notNull(),
    contact: text().notNull().default(""),
    replyBy: date(),
    copyTo: text().notNull().default(""),
    annex: jsonb().$type<Annex>().notNull().default([]),
    conclusion: text({ enum: CONCLUSIONS }),
    basis: text().notNull(),
    version: integer().notNull(),
    editorId: uuid(),
    savedById: uuid()
      .notNull()
      .references(() => users.id),
    savedAt: momentOfInsert(),
  },
  (table) => [unique("letters_one_per_institution").on(table.documentId, table.institutionId)],
);

/** A letter as it was issued. Only `voided` is ever set later, and its reference keeps the document from removal. */
export const issuedLetters = pgTable(
  "issued_letters",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    number: text().notNull(),
    /** Whole, with its number and its conclusion. */
    text: jsonb().$type<LetterText>().notNull(),
    conclusion: text({ enum: CONCLUSIONS }).notNull(),
    issuedById: uuid()
      .notNull()
      .references(() => users.id),
    issuedAt: momentOfInsert(),
    /** The letter and its 审批单 as they were worded. Release 0.1 kept neither. */
    paper: jsonb().$type<Paper>(),
    slip: jsonb().$type<Paper>(),
    opinions: jsonb().$type<Opinion[]>().notNull().default([]),
    voided: jsonb().$type<Voiding>(),
  },
  (table) => [
    index("issued_letters_document").on(table.documentId),
    uniqueIndex("issued_letters_one_standing").on(table.documentId, table.institutionId).where(sql`voided is null`),
    unique("issued_letters_number").on(table.institutionId, table.number),
  ],
);

/** One round of a draft along its institution's path. */
export const approvals = pgTable(
  "approvals",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    content: jsonb().$type<LetterContent>().notNull(),
    conclusion: text({ enum: CONCLUSIONS }).notNull(),
    /** A fingerprint of the review when the round began. */
    grounds: text().notNull(),
    /** A round is "returned" until its handler sends the draft again. */
    status: text({ enum: ["waiting", "returned", "ended"] })
      .notNull()
      .default("waiting"),
    step: text({ enum: APPROVING_STEPS }).notNull().default("check"),
    opinions: jsonb().$type<Opinion[]>().notNull(),
    /** The letter that came of this round, or of a later one. */
    letterId: uuid().references(() => issuedLetters.id),
    startedAt: momentOfInsert(),
  },
  (table) => [
    index("approvals_document").on(table.documentId),
    index("approvals_open").on(table.institutionId).where(sql`letter_id is null`),
    uniqueIndex("approvals_one_waiting").on(table.documentId, table.institutionId).where(sql`status = 'waiting'`),
  ],
);

export const letterSettings = pgTable("letter_settings", {
  institutionId: uuid()
    .primaryKey()
    .references(() => institutions.id, { onDelete: "cascade" }),
  /** Null where one person signs alone. */
  path: jsonb().$type<SignOffPath>(),
  wording: jsonb().$type<StandingWording>().notNull(),
  version: integer().notNull(),
});
