import { integer, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import type { LocalLimits, TenderFacts, TenderReading } from "#contract/common/tender.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** What the last analysis read from a tender, and what people have put right, which outlasts the next one. */
export const tenders = pgTable("tenders", {
  documentId: uuid()
    .primaryKey()
    .references(() => documents.id, { onDelete: "cascade" }),
  reading: jsonb().$type<TenderReading>().notNull(),
  corrections: jsonb().$type<Partial<TenderFacts>>().notNull().default({}),
  /** Counts the corrections, so that the second of two people to save can be told. */
  version: integer().notNull().default(0),
});

/** An institution's stricter limits on a tender's figures. They bind the institutions beneath it too. */
export const tenderLimits = pgTable("tender_limits", {
  institutionId: uuid()
    .primaryKey()
    .references(() => institutions.id, { onDelete: "cascade" }),
  limits: jsonb().$type<LocalLimits>().notNull(),
  version: integer().notNull(),
});
