import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "./accounts.ts";

export const feedback = pgTable(
  "feedback",
  {
    id: primaryId(),
    /** Both are null for a visitor, who is known by address alone. */
    authorId: uuid().references(() => users.id),
    institutionId: uuid().references(() => institutions.id, { onDelete: "set null" }),
    address: text().notNull(),
    type: text(),
    content: text().notNull(),
    contact: text().notNull(),
    page: text().notNull(),
    screenshotId: uuid().references(() => files.id),
    createdAt: momentOfInsert(),
    answer: text(),
    answeredAt: moment(),
  },
  (table) => [index("feedback_age").on(table.createdAt)],
);
