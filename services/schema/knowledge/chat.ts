import { boolean, index, integer, jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import type { DocumentKind } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import type { Answer, Point } from "#contract/knowledge/chat/endpoints.ts";
import { CHAT_KINDS, TURN_STATES } from "#contract/knowledge/chat/values.ts";
import type { Notice } from "#contract/notices.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";

/** `source` is the key of its standard, or of its rule on the checklist. */
export type StoredPoint = Omit<Point, "standard"> & Span & { source: string };

/** Sources are kept as keys and looked up on each reading, so a case goes from an answer when it goes from the library. */
export type StoredAnswer = Omit<Answer, "points" | "sources"> & { points: StoredPoint[]; sources: string[] };

/** A text, and all that the rules said of it, for the questions that follow. */
export type Reading = {
  name: string;
  /** Readings of the first release have none. */
  documentKind?: DocumentKind;
  text: string;
  gaps: Notice[];
  clauses: (Span & { location: string })[];
  points: StoredPoint[];
};

export const conversations = pgTable(
  "conversations",
  {
    id: primaryId(),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    /** It holds that institution's drafts, so it does not follow its owner to another. */
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    kind: text({ enum: CHAT_KINDS }).notNull(),
    title: text().notNull(),
    updatedAt: momentOfInsert(),
  },
  (table) => [index("conversations_owner").on(table.ownerId, table.kind, table.updatedAt)],
);

export const chatTurns = pgTable(
  "chat_turns",
  {
    id: primaryId(),
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: "cascade" }),
    number: integer().notNull(),
    question: text().notNull(),
    fileId: uuid().references(() => files.id),
    fileName: text(),
    /** The opening of a pasted text. */
    excerpt: text(),
    withoutModel: boolean().notNull(),
    state: text({ enum: TURN_STATES }).notNull(),
    /** One more at each retry, so that the job of an earlier try changes nothing. */
    attempt: integer().notNull().default(1),
    answer: jsonb().$type<StoredAnswer>(),
    model: jsonb().$type<{ name: string; saw: Notice | null }>(),
    /** The model's Markdown, as it came. */
    reply: text().notNull().default(""),
    note: jsonb().$type<Notice>(),
    /** The unit of quota that the running turn holds. */
    holdId: uuid(),
    documentId: uuid().references(() => documents.id, { onDelete: "set null" }),
  },
  (table) => [
    unique("chat_turns_number").on(table.conversationId, table.number),
    index("chat_turns_document").on(table.documentId),
    index("chat_turns_file").on(table.fileId),
  ],
);

/** Apart from the turns, since one can run to megabytes. */
export const chatReadings = pgTable("chat_readings", {
  turnId: uuid()
    .primaryKey()
    .references(() => chatTurns.id, { onDelete: "cascade" }),
  reading: jsonb().$type<Reading>().notNull(),
});
