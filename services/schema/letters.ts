import { date, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { institutions, users } from "./accounts.ts";
import { momentOfInsert, primaryId } from "./columns.ts";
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
