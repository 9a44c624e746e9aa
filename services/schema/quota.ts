import { index, pgTable, uuid } from "drizzle-orm/pg-core";
import { users } from "./accounts.ts";
import { primaryId } from "./columns.ts";

/** A unit that has left a user's quota for work still under way. Deleting the row settles it, so that happens once. */
export const quotaHolds = pgTable(
  "quota_holds",
  {
    id: primaryId(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
  },
  (table) => [index("quota_holds_user").on(table.userId)],
);
