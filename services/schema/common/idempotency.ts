import { boolean, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { momentOfInsert } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";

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

/** The latest form that was posted from each page of the portal, so that a repeat gets the same response. */
export const formPosts = pgTable(
  "form_posts",
  {
    page: text().primaryKey(),
    content: text().notNull(),
    hasEnded: boolean().notNull().default(false),
    /** The post was answered with a page, and not with a redirect. */
    isPage: boolean().notNull().default(false),
    /** Only a repeat of the post can decrypt this. */
    response: text(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("form_posts_age").on(table.createdAt)],
);
