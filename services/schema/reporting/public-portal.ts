import { date, integer, pgTable } from "drizzle-orm/pg-core";

/** A number for each day is all that is kept of the portal's visitors. */
export const visitDays = pgTable("visit_days", {
  day: date().primaryKey(),
  visits: integer().notNull(),
});
