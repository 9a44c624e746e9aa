import { date, integer, pgTable, text } from "drizzle-orm/pg-core";
import { NEWS_STATES } from "#contract/values/portal.ts";
import { moment, momentOfInsert, primaryId } from "./columns.ts";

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

/** A number for each day is all that is kept of the portal's visitors. */
export const visitDays = pgTable("visit_days", {
  day: date().primaryKey(),
  visits: integer().notNull(),
});
