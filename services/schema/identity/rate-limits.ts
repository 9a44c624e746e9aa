import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { moment } from "#schema/columns.ts";

/** How often something was used until `endsAt`. The table is named for the public chat, which needed it first. */
export const rateCounters = pgTable(
  "chat_allowances",
  { key: text().notNull(), endsAt: moment().notNull(), used: integer().notNull() },
  (table) => [primaryKey({ columns: [table.key, table.endsAt] })],
);
