import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { momentOfInsert } from "./columns.ts";

/** What was answered to recent calls that must act once, so that a repeat gets the same answer. */
export const givenAnswers = pgTable(
  "given_answers",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    key: text().notNull(),
    body: text().notNull(),
    createdAt: momentOfInsert(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] }), index("given_answers_age").on(table.createdAt)],
);
