import { boolean, integer, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { GovernmentLevel } from "#contract/common/people.ts";
import { CONSULTED, type DocumentType, type Exception } from "#contract/review/particulars/values.ts";
import { momentOfInsert } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** What people record about one document's review. */
export const particulars = pgTable("particulars", {
  documentId: uuid()
    .primaryKey()
    .references(() => documents.id, { onDelete: "cascade" }),
  documentType: smallint().$type<DocumentType>(),
  governmentLevel: smallint().$type<GovernmentLevel>(),
  sector: text(),
  contact: text(),
  consulted: text({ enum: CONSULTED }).array().notNull(),
  consultation: text(),
  expertOpinion: text(),
  exception: jsonb().$type<Exception>(),
  isCheckedThrough: boolean().notNull(),
  version: integer().notNull(),
  savedById: uuid()
    .notNull()
    .references(() => users.id),
  savedAt: momentOfInsert(),
});
