import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { IndexReportContent } from "#contract/endpoints/index-reports.ts";
import { INDEX_REPORT_STATES, type Weights } from "#contract/values/fairness-index.ts";
import type { Quarter } from "#contract/values/periods.ts";
import { institutions } from "./accounts.ts";
import { moment, momentOfInsert, primaryId } from "./columns.ts";
import { regions } from "./regions.ts";

/** One row at most. Without it the defaults hold. */
export const indexWeights = pgTable("index_weights", {
  isCurrent: boolean().primaryKey().default(true),
  weights: jsonb().$type<Weights>().notNull(),
  version: integer().notNull(),
});

export const indexReports = pgTable(
  "index_reports",
  {
    id: primaryId(),
    /** The one that made it, until one publishes it. */
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    /** That institution's name, as it was when the report was made or published. */
    issuer: text().notNull(),
    regionCode: text()
      .notNull()
      .references(() => regions.code),
    year: smallint().notNull(),
    /** Null for a whole year. */
    quarter: smallint().$type<Quarter>(),
    title: text().notNull(),
    advice: text().notNull().default(""),
    version: integer().notNull().default(1),
    state: text({ enum: INDEX_REPORT_STATES }).notNull().default("draft"),
    /** Frozen when it is published. A draft has none, and is worked out whenever it is read. */
    content: jsonb().$type<IndexReportContent>(),
    publishedAt: moment(),
    createdAt: momentOfInsert(),
  },
  (table) => [
    index("index_reports_region").on(table.regionCode, table.year),
    check("index_reports_frozen_unless_draft", sql`(${table.state} = 'draft') = (${table.content} is null)`),
  ],
);
