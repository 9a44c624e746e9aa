import { date, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import type { LetterText } from "#contract/review/letters/values.ts";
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

/** A letter as it was issued. Nothing updates or deletes one, and its reference keeps the document from removal. */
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
  },
  (table) => [
    unique("issued_letters_one_per_institution").on(table.documentId, table.institutionId),
    unique("issued_letters_number").on(table.institutionId, table.number),
  ],
);
