/**
 * All of this is derived, and can be made anew from the other tables. None of it has a foreign key into them: checking
 * one would lock rows there, and a recount must never wait for a row while others wait for the recount.
 */
import { boolean, index, integer, json, jsonb, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import type { Decision, FindingRisk } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import { MEASURE_SOURCES, MEASURE_STATES } from "#contract/reporting/measure-counts/values.ts";
import { MEASURE_RISKS, STAGES } from "#contract/review/documents/values.ts";
import { moment } from "#schema/columns.ts";

/** One clause of a measure, with the evidence that it is counted on. Its words stay in that evidence. */
export type CountedFinding = {
  category: string;
  standard: string;
  findingRisk: FindingRisk;
  decision: Decision;
  /** The version whose text holds the clause. It is null if that was removed. */
  versionId: string | null;
  /** The finding that bears this decision, on that version or on a copy. It is null if only an order does. */
  findingId: string | null;
  /** The work order that names the clause, and the clause's place among that order's findings. */
  order: { id: string; place: number } | null;
  decidedInId: string | null;
};

/** One row for each measure, with all its versions, copies and work orders. */
export const measures = pgTable(
  "measures",
  {
    /** The id of its first document, or of its work order if it has none. */
    id: uuid().primaryKey(),
    /** The version that stands for it. */
    documentId: uuid(),
    /** Null where there is no measure to count: a sample, a trial, or a check whose measure has been removed. */
    state: text({ enum: MEASURE_STATES }),
    institutionId: uuid().notNull(),
    lineage: uuid().array().notNull(),
    /** Empty for a root that has not chosen a region. */
    regionCode: text().notNull(),
    level: smallint().notNull(),
    receivedAt: moment().notNull(),
    /** Quarters since the year 0. */
    period: integer().notNull(),
    stage: text({ enum: STAGES }).notNull(),
    risk: text({ enum: MEASURE_RISKS }),
    industry: text({ enum: INDUSTRIES }).notNull(),
    source: text({ enum: MEASURE_SOURCES }).notNull(),
    findings: jsonb().$type<CountedFinding[]>().notNull(),
    isChecked: boolean().notNull(),
    /** The clauses that an institution above confirmed while it was in force. */
    faults: jsonb().$type<CountedFinding[]>().notNull().default([]),
  },
  (table) => [
    index("measures_period").on(table.period, table.receivedAt, table.id),
    index("measures_institution").on(table.institutionId),
  ],
);

/** The measure that each document and work order belongs to. It outlives their removal until the recount. */
export const measureMembers = pgTable(
  "measure_members",
  {
    id: uuid().primaryKey(),
    measureId: uuid()
      .notNull()
      .references(() => measures.id, { onDelete: "cascade" }),
  },
  (table) => [index("measure_members_measure").on(table.measureId)],
);

/** For each key of a facet, its numbers in the order of `COUNTS`, without the zeros at the end. */
export type Split = Record<string, number[]>;

/** In place of a region's code: what is beneath an institution, summed once more over all its regions. */
export const ALL_REGIONS = "*";

/**
 * The sums of one region in one quarter: an institution's own, or those of all the institutions beneath it. So a
 * province's year is a few hundred rows however many units it has, and eight with `ALL_REGIONS`. A column for each
 * facet lets a query read just one.
 */
export const rollUps = pgTable(
  "roll_ups",
  {
    institutionId: uuid().notNull(),
    period: integer().notNull(),
    regionCode: text().notNull(),
    isOwn: boolean().notNull(),
    /** Its one key is empty. */
    total: json().$type<Split>().notNull(),
    risk: json().$type<Split>().notNull(),
    industry: json().$type<Split>().notNull(),
    source: json().$type<Split>().notNull(),
    level: json().$type<Split>().notNull(),
    category: json().$type<Split>().notNull(),
    standard: json().$type<Split>().notNull(),
    findingRisk: json().$type<Split>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.institutionId, table.period, table.regionCode, table.isOwn] })],
);

/** Its one row says by which definition the tables above were filled. */
export const figureDefinitions = pgTable("figure_definitions", { version: integer().primaryKey() });
