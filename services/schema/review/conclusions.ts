import { sql } from "drizzle-orm";
import { index, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import type { Paper, Voiding } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** How one institution's review of one version ended, by a submission's answer or by a letter. Only `voided` changes. */
export const conclusions = pgTable(
  "conclusions",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    conclusion: text({ enum: CONCLUSIONS }).notNull(),
    /** All that it rested on, as that was at the time. */
    review: jsonb().$type<Review>().notNull(),
    reachedById: uuid()
      .notNull()
      .references(() => users.id),
    reachedAt: momentOfInsert(),
    /** Those of the people who signed it off. */
    opinions: jsonb().$type<Opinion[]>().notNull().default([]),
    voided: jsonb().$type<Voiding>(),
  },
  (table) => [
    index("conclusions_document").on(table.documentId),
    uniqueIndex("conclusions_one_standing").on(table.documentId, table.institutionId).where(sql`voided is null`),
  ],
);

/** The review form of a conclusion, worded when that was reached, so that no later name, law or release changes it. */
export const reviewForms = pgTable("review_forms", {
  conclusionId: uuid()
    .primaryKey()
    .references(() => conclusions.id),
  paper: jsonb().$type<Paper>().notNull(),
});
