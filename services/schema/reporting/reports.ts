import { boolean, date, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { CATEGORIES, FINDING_RISKS } from "#contract/common/findings.ts";
import type { Passage, ReportFigures } from "#contract/reporting/reports/endpoints.ts";
import { CYCLES, type Period, REPORT_CASE_KINDS, REPORT_KINDS } from "#contract/reporting/reports/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { tasks } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";

export const reports = pgTable(
  "reports",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({ enum: REPORT_KINDS }).notNull(),
    taskId: uuid().references(() => tasks.id, { onDelete: "set null" }),
    /** Null for a task's report. */
    period: jsonb().$type<Period>(),
    title: text().notNull(),
    number: text().notNull().default(""),
    addressee: text().notNull().default(""),
    opening: text().notNull(),
    advice: text().notNull(),
    /** The institution's name, what was counted, and the count, as they were at `figuresAt`. */
    issuer: text().notNull(),
    scope: text().notNull(),
    figures: jsonb().$type<ReportFigures>().notNull(),
    figuresAt: moment().notNull(),
    /** A fingerprint of those and of the cases as they were drafted. */
    basis: text().notNull(),
    version: integer().notNull().default(1),
    savedById: uuid()
      .notNull()
      .references(() => users.id),
    savedAt: momentOfInsert(),
    issuedAt: moment(),
    /** What it printed when it was issued, so that no later wording of ours changes it. */
    issuedPassages: jsonb().$type<Passage[]>(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("reports_institution").on(table.institutionId, table.createdAt)],
);

export const reportCases = pgTable(
  "report_cases",
  {
    reportId: uuid()
      .notNull()
      .references(() => reports.id, { onDelete: "cascade" }),
    /** That of its finding. Neither this nor `documentId` is a foreign key, since an issued report outlives both. */
    id: uuid().notNull(),
    documentId: uuid().notNull(),
    /** The document again, while the report is a draft: erasing a document erases what drafts quote of it. */
    erasedWithId: uuid().references(() => documents.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    kind: text({ enum: REPORT_CASE_KINDS }).notNull(),
    title: text().notNull(),
    documentTitle: text().notNull(),
    documentNumber: text().notNull(),
    documentIssuer: text().notNull(),
    /** The name of the institution whose measure it is. Empty if that is not known. */
    unit: text().notNull().default(""),
    location: text().notNull(),
    quote: text().notNull(),
    category: text({ enum: CATEGORIES }).notNull(),
    citation: text().notNull(),
    risk: text({ enum: FINDING_RISKS }).notNull(),
    analysis: text().notNull(),
    suggestion: text().notNull(),
    isFictional: boolean().notNull(),
    isPrinted: boolean().notNull(),
    /** A person reworded it, or chose whether to print it. Updating the figures keeps what they did. */
    isReworded: boolean().notNull().default(false),
    isChosen: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.reportId, table.id] }),
    index("report_cases_erased_with").on(table.erasedWithId),
  ],
);

/** Which periodic reports have been made. It outlives a report, so that one that was removed does not come again. */
export const reportDeliveries = pgTable(
  "report_deliveries",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    cycle: text({ enum: CYCLES }).notNull(),
    periodFrom: date().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.cycle, table.periodFrom] })],
);
