import { boolean, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { Notice } from "#contract/notices.ts";
import { type Opinion, READING_STATES } from "#contract/review/deep-analysis/values.ts";
import { moment, momentOfInsert } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** A document's latest deep analysis. */
export const modelReadings = pgTable("model_readings", {
  documentId: uuid()
    .primaryKey()
    .references(() => documents.id, { onDelete: "cascade" }),
  askedById: uuid()
    .notNull()
    .references(() => users.id),
  modelName: text().notNull(),
  /** Where the user was told that the text would go. */
  host: text().notNull(),
  /** The unit of quota, until the reading ends. */
  holdId: uuid(),
  /** Counts the jobs queued, so that one that was overtaken or repeated can tell. */
  attempt: integer().notNull().default(0),
  state: text({ enum: READING_STATES }).notNull(),
  /** Why it was refused. */
  cause: jsonb().$type<Notice>(),
  /** A hash of the text, its kind, the model and the segment size. Segments read on another basis are of no use. */
  basis: text(),
  segments: integer().notNull().default(0),
  discarded: integer().notNull().default(0),
  endedAt: moment(),
});

/** The segments read so far, until the whole text has been. */
export const readSegments = pgTable(
  "read_segments",
  {
    documentId: uuid()
      .notNull()
      .references(() => modelReadings.documentId, { onDelete: "cascade" }),
    index: integer().notNull(),
    opinion: jsonb().$type<Opinion>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.index] })],
);

/** Whether a model at a host answered when it was last tried. */
export const modelChecks = pgTable("model_checks", {
  target: text().primaryKey(),
  askedAt: momentOfInsert(),
  isChecking: boolean().notNull().default(true),
  checkedAt: moment(),
  problem: jsonb().$type<Notice>(),
});
