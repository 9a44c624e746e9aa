import { sql } from "drizzle-orm";
import { boolean, check, index, integer, jsonb, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { Quarter } from "#contract/common/periods.ts";
import { INDEX_REPORT_STATES, type Weights } from "#contract/reporting/fairness-index/values.ts";
import type { IndexReportContent } from "#contract/reporting/index-reports/endpoints.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";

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
