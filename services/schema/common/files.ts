import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";

/** One upload. Several rows can share one content in the file store. */
export const files = pgTable(
  "files",
  {
    id: primaryId(),
    hash: text().notNull(),
    name: text().notNull(),
    size: integer().notNull(),
    /** Null for a visitor's attachment to a complaint. */
    uploaderId: uuid().references(() => users.id),
    /** The kind of record that took the file up, such as "document". Files that nothing takes up are swept away. */
    claimedBy: text(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("files_hash").on(table.hash), index("files_uploader").on(table.uploaderId)],
);
