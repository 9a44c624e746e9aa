import { boolean, index, jsonb, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import type { Notice } from "#contract/notices.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";

export const messages = pgTable(
  "messages",
  {
    id: primaryId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    what: jsonb().$type<Notice>().notNull(),
    link: text().notNull(),
    documentId: uuid().references(() => documents.id, { onDelete: "cascade" }),
    once: text(),
    createdAt: momentOfInsert(),
    readAt: moment(),
  },
  (table) => [
    index("messages_user").on(table.userId, table.createdAt),
    index("messages_document").on(table.documentId),
    unique("messages_once").on(table.userId, table.once),
  ],
);

export const socketTickets = pgTable("socket_tickets", {
  ticket: text().primaryKey(),
  /** No foreign key: the session may end at any moment, and the socket checks it when it opens. */
  sessionId: uuid().notNull(),
  expiresAt: moment().notNull(),
});

/** A user without a row has the defaults. */
export const reminderSettings = pgTable("reminder_settings", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  daysAhead: smallint().notNull(),
  repeatsWeekly: boolean().notNull(),
});
