import { jsonb, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import type { Paper } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** How one institution's review of one version ended, by a submission's answer or by a letter. It is never updated. */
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
  },
  (table) => [unique("conclusions_one_per_institution").on(table.documentId, table.institutionId)],
);

/** The review form of a conclusion, worded when that was reached, so that no later name, law or release changes it. */
export const reviewForms = pgTable("review_forms", {
  conclusionId: uuid()
    .primaryKey()
    .references(() => conclusions.id),
  paper: jsonb().$type<Paper>().notNull(),
});
