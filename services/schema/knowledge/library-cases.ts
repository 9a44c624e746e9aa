import { sql } from "drizzle-orm";
import { check, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { CATEGORIES, FINDING_RISKS } from "#contract/common/findings.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents, findings } from "#schema/review/documents.ts";

/** A confirmed finding that someone saved, or one of the fictional teaching cases that the product ships. */
export const cases = pgTable(
  "cases",
  {
    id: primaryId(),
    /** Names a teaching case, which has no document, finding or author. */
    teachingKey: text().unique("cases_teaching_key"),
    documentId: uuid().references(() => documents.id, { onDelete: "cascade" }),
    findingId: uuid()
      .unique("cases_finding")
      .references(() => findings.id, { onDelete: "cascade" }),
    savedById: uuid().references(() => users.id),
    title: text().notNull(),
    quote: text().notNull(),
    standard: text().notNull(),
    category: text({ enum: CATEGORIES }).notNull(),
    risk: text({ enum: FINDING_RISKS }).notNull(),
    reason: text().notNull(),
    suggestion: text().notNull(),
    /** What a colleague should take from it. */
    lesson: text().notNull(),
    searchText: text().notNull(),
    createdAt: momentOfInsert(),
  },
  (table) => [
    index("cases_document").on(table.documentId),
    index("cases_category").on(table.category, table.createdAt),
    check(
      "cases_teaching_or_saved",
      sql`num_nonnulls(${table.documentId}, ${table.findingId}, ${table.savedById})
        = case when ${table.teachingKey} is null then 3 else 0 end`,
    ),
  ],
);
