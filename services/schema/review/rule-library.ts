import { sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { findings } from "./documents.ts";

/** A rule is switched off and never removed, so that the statistics can still name it. */
export const localRules = pgTable(
  "local_rules",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    name: text().notNull(),
    words: text().array().notNull(),
    excuses: text().array().notNull(),
    standard: text().notNull(),
    risk: text({ enum: FINDING_RISKS }).notNull(),
    advice: text().notNull(),
    isOn: boolean().notNull(),
    version: integer().notNull().default(0),
    changedBy: text().notNull(),
    changedAt: momentOfInsert(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("local_rules_institution").on(table.institutionId)],
);

/** It holds none of the clause's words, which stay in their document and are seen only by those who may see that. */
export const exemptions = pgTable(
  "exemptions",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    /** See `CLAUSE_ID`. */
    clauseId: text().notNull(),
    standard: text().notNull(),
    /** The rejected finding on which it was approved. */
    findingId: uuid().references(() => findings.id, { onDelete: "set null" }),
    reason: text().notNull(),
    approvedById: uuid()
      .notNull()
      .references(() => users.id),
    approvedBy: text().notNull(),
    approvedAt: momentOfInsert(),
    withdrawnBy: text(),
    withdrawnAt: moment(),
  },
  (table) => [
    uniqueIndex("exemptions_in_force").on(table.clauseId, table.institutionId).where(sql`${table.withdrawnAt} is null`),
    index("exemptions_institution").on(table.institutionId),
    index("exemptions_finding").on(table.findingId),
  ],
);
