import { index, pgTable, uuid } from "drizzle-orm/pg-core";
import { primaryId } from "#schema/columns.ts";
import { users } from "./accounts.ts";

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
