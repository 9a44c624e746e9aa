import { index, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { DOCUMENT_KINDS } from "#contract/values/review.ts";
import { institutions, users } from "./accounts.ts";
import { moment, momentOfInsert, primaryId } from "./columns.ts";
import { files } from "./files.ts";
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

export const feedback = pgTable(
  "feedback",
  {
    id: primaryId(),
    /** Both are null for a visitor, who is known by address alone. */
    authorId: uuid().references(() => users.id),
    institutionId: uuid().references(() => institutions.id, { onDelete: "set null" }),
    address: text().notNull(),
    type: text(),
    content: text().notNull(),
    contact: text().notNull(),
    page: text().notNull(),
    screenshotId: uuid().references(() => files.id),
    createdAt: momentOfInsert(),
    answer: text(),
    answeredAt: moment(),
  },
  (table) => [index("feedback_age").on(table.createdAt)],
);
