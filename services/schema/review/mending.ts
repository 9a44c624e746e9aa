import { integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { AdoptionRow, Flag } from "#contract/review/mending/endpoints.ts";
import { momentOfInsert } from "#schema/columns.ts";
import { documents } from "./documents.ts";

/** The drafter's new wording for a stretch of the text. The stretches of one document never overlap. */
export const clauseEdits = pgTable(
  "clause_edits",
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    start: integer().notNull(),
    original: text().notNull(),
    /** Empty if the clause is deleted. */
    wording: text().notNull(),
    /** What the engine finds in the new wording. Null until it has been checked. */
    flags: jsonb().$type<Flag[]>(),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.start] })],
);

/** How the drafter answered a finding. It is known by its words and its standard, which outlast a new analysis. */
export const findingAnswers = pgTable(
  "finding_answers",
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    key: text().notNull(),
    /** Why the clause is kept. Null if the finding was adopted. */
    reason: text(),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.key] })],
);

/** A version that was made from the drafter's edits, with the 采纳情况 as it stood then. */
export const mendedVersions = pgTable("mended_versions", {
  documentId: uuid()
    .primaryKey()
    .references(() => documents.id, { onDelete: "cascade" }),
  originalId: uuid()
    .unique("mended_versions_original")
    .references(() => documents.id, { onDelete: "set null" }),
  rows: jsonb().$type<AdoptionRow[]>().notNull(),
  createdAt: momentOfInsert(),
});
