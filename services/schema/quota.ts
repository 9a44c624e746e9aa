import { index, pgTable, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { moment, primaryId } from "./columns.ts";

/** A unit that has left a user's quota for work still under way. Deleting the row settles it, so that happens once. */
export const quotaHolds = pgTable(
  "quota_holds",
  {
    id: primaryId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** Renewed while a request works, and so past if its process has died. Null for a job, which outlives a crash. */
    leaseUntil: moment(),
  },
  (table) => [index("quota_holds_user").on(table.userId)],
);
