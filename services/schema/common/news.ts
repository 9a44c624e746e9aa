import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { NEWS_STATES } from "#contract/common/news/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";

export const news = pgTable("news", {
  id: primaryId(),
  title: text().notNull(),
  body: text().notNull(),
  state: text({ enum: NEWS_STATES }).notNull().default("draft"),
  /** When it was first published. Withdrawing it to mend a word does not make it new again. */
  publishedAt: moment(),
  version: integer().notNull().default(1),
  createdAt: momentOfInsert(),
});
