import { index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { documents } from "#schema/review/documents.ts";

/** The search index of documents. It holds nothing that cannot be made again from them. */
export const passages = pgTable(
  "passages",
  {
    documentId: uuid()
      .notNull()
      .references(() => documents.id, { onDelete: "cascade" }),
    /** 0 holds the title, number and issuer. The text follows from 1. */
    position: integer().notNull(),
    part: integer().notNull(),
    text: text().notNull(),
    searchText: text().notNull(),
    bigrams: integer().array().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.position] }),
    // New entries wait in a list that one unlucky insert must merge, while the embedded database answers nobody else.
    index("passages_bigrams").using("gin", table.bigrams).with({ gin_pending_list_limit: 256 }),
  ],
);
