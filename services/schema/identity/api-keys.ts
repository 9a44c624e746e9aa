import { date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { KEY_SCOPES } from "#contract/identity/api-keys/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { users } from "./accounts.ts";

export const apiKeys = pgTable(
  "api_keys",
  {
    id: primaryId(),
    /** The account that it acts for. */
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    name: text().notNull(),
    scope: text({ enum: KEY_SCOPES }).notNull(),
    /** Only the hash is kept, so that a copy of the database opens nothing. */
    secretHash: text().notNull().unique("api_keys_secret_hash"),
    prefix: text().notNull(),
    expiresOn: date(),
    /** The administrator's user name, which outlives their account. */
    madeBy: text().notNull(),
    createdAt: momentOfInsert(),
    lastUsedAt: moment(),
    revokedAt: moment(),
  },
  (table) => [index("api_keys_user").on(table.userId)],
);
