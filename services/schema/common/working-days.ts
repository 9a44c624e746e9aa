import { integer, jsonb, pgTable } from "drizzle-orm/pg-core";

/** The State Council's holidays for a year, as an administrator entered them. */
export const holidayYears = pgTable("holiday_years", {
  year: integer().primaryKey(),
  daysOff: jsonb().$type<string[]>().notNull(),
  workdays: jsonb().$type<string[]>().notNull(),
});
