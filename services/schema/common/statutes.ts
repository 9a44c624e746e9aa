import { sql } from "drizzle-orm";
import { integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { type Provision, STATUTE_STATES } from "#contract/common/statutes/values.ts";
import type { Notice } from "#contract/notices.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { files } from "./files.ts";

/** An official text that the root administrator imported. */
export const statutes = pgTable(
  "statutes",
  {
    id: primaryId(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    importedById: uuid()
      .notNull()
      .references(() => users.id),
    /** Until the file is read, the title that was typed, or "" to have it told from the text. */
    title: text().notNull(),
    /** The title in the one spelling by which editions and citations find each other. */
    titleKey: text().notNull().default(""),
    number: text(),
    /** Of the title and number. */
    searchText: text().notNull().default(""),
    state: text({ enum: STATUTE_STATES }).notNull().default("reading"),
    problems: jsonb().$type<Notice[]>().notNull().default([]),
    createdAt: momentOfInsert(),
  },
  (table) => [uniqueIndex("statutes_one_current_edition").on(table.titleKey).where(sql`${table.state} = 'current'`)],
);

export const statuteArticles = pgTable(
  "statute_articles",
  {
    statuteId: uuid()
      .notNull()
      .references(() => statutes.id, { onDelete: "cascade" }),
    number: integer().notNull(),
    /** 1 for 第九条之一, which an amendment put after 第九条, and 0 for that article itself. */
    insertion: integer().notNull().default(0),
    /** The number as the text writes it, such as 第十九条. */
    label: text().notNull(),
    chapter: text(),
    provisions: jsonb().$type<Provision[]>().notNull(),
    searchText: text().notNull(),
  },
  (table) => [
    primaryKey({ name: "statute_articles_place", columns: [table.statuteId, table.number, table.insertion] }),
  ],
);
