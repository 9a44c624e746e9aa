import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { CONCLUSIONS } from "#contract/review/particulars/values.ts";
import { SUBMISSION_STATUSES } from "#contract/review/submissions/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "./documents.ts";

/** One sending of a draft for review. A draft that was returned is sent again as a new row. */
export const submissions = pgTable(
  "submissions",
  {
    id: primaryId(),
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    /** The reviewing institution. */
    reviewerId: uuid()
      .notNull()
      .references(() => institutions.id),
    explanation: text().notNull(),
    firstOpinion: text().notNull(),
    submittedById: uuid()
      .notNull()
      .references(() => users.id),
    submittedAt: momentOfInsert(),
    status: text({ enum: SUBMISSION_STATUSES }).notNull().default("awaiting"),
    conclusion: text({ enum: CONCLUSIONS }),
    answer: text(),
    endedById: uuid().references(() => users.id),
    endedAt: moment(),
  },
  (table) => [
    index("submissions_document").on(table.documentId),
    index("submissions_reviewer").on(table.reviewerId, table.status),
  ],
);
