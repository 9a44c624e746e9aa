import { type AnyPgColumn, boolean, index, pgTable, text } from "drizzle-orm/pg-core";

/** Provinces, cities and counties by their national code. A municipality's districts hang directly beneath it. */
export const regions = pgTable(
  "regions",
  {
    code: text().primaryKey(),
    parentCode: text().references((): AnyPgColumn => regions.code),
    /** The codes from the province down to this one. */
    lineage: text().array().notNull(),
    /** The names along the same way. */
    names: text().array().notNull(),
    name: text().notNull(),
    /** Added by the root administrator, as development zones must be. */
    isCustom: boolean().notNull().default(false),
  },
  (table) => [index("regions_parent").on(table.parentCode)],
);
