import { pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { DOCUMENT_KINDS } from "#contract/common/findings.ts";
import { momentOfInsert } from "#schema/columns.ts";
import { users } from "#schema/identity/accounts.ts";
import { regions } from "./regions.ts";

export const themes = pgTable("themes", {
  host: text().primaryKey(),
  titleZh: text().notNull(),
  titleEn: text().notNull(),
  colour: text().notNull(),
  presetKind: text({ enum: DOCUMENT_KINDS }),
});

export const dictionaryEntries = pgTable(
  "dictionary_entries",
  {
    codeType: text().notNull(),
    code: text().notNull(),
    name: text().notNull(),
    nameEn: text().notNull().default(""),
    createdAt: momentOfInsert(),
  },
  (table) => [primaryKey({ columns: [table.codeType, table.code] })],
);

export const defaultCities = pgTable(
  "default_cities",
  {
    /** Null for the whole site's. */
    userId: uuid().references(() => users.id, { onDelete: "cascade" }),
    regionCode: text()
      .notNull()
      .references(() => regions.code),
  },
  (table) => [unique("default_cities_user").on(table.userId).nullsNotDistinct()],
);
