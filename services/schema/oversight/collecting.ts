import { sql } from "drizzle-orm";
import { boolean, date, index, integer, jsonb, pgTable, text, unique, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { Trace } from "#contract/common/crawler/values.ts";
import type { Notice } from "#contract/notices.ts";
import { type ColumnPreview, SCHEDULES } from "#contract/oversight/collecting/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";

/** A list of documents on a unit's website. Until it is registered, the row only holds its preview. */
export const siteColumns = pgTable(
  "site_columns",
  {
    id: primaryId(),
    /** The supervising institution. What is collected is its own, so the unit cannot change or erase it. */
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    unitId: uuid()
      .notNull()
      .references(() => institutions.id),
    address: text().notNull(),
    host: text().notNull(),
    name: text().notNull(),
    preview: jsonb().$type<ColumnPreview>(),
    registeredAt: moment(),
    schedule: text({ enum: SCHEDULES }).notNull().default("off"),
    dueAt: moment(),
    /** Counts the times that it was collected. `phase` is null between them. */
    round: integer().notNull().default(0),
    phase: text({ enum: ["listing", "fetching"] }),
    /** Counts its jobs, so that one that was repeated or overtaken can tell. */
    step: integer().notNull().default(0),
    /** What kept the last round from being whole. */
    problems: jsonb().$type<Notice[]>().notNull().default([]),
    finishedAt: moment(),
    createdAt: momentOfInsert(),
  },
  (table) => [
    index("site_columns_institution").on(table.institutionId, table.createdAt),
    uniqueIndex("site_columns_address").on(table.unitId, table.address).where(sql`${table.registeredAt} is not null`),
  ],
);

/** One entry of a column. Its id is the `seriesId` of the documents that are made from it. */
export const siteNotices = pgTable(
  "site_notices",
  {
    id: primaryId(),
    columnId: uuid()
      .notNull()
      .references(() => siteColumns.id, { onDelete: "cascade" }),
    /** The column's, so that what two of a unit's columns list is collected once. */
    unitId: uuid()
      .notNull()
      .references(() => institutions.id),
    address: text().notNull(),
    title: text().notNull(),
    number: text(),
    issuer: text(),
    issuedOn: date(),
    isListed: boolean().notNull().default(true),
    isRepealedInList: boolean().notNull().default(false),
    isRepealedOnPage: boolean().notNull().default(false),
    /** When the site was first seen to say so. Both are cleared if it no longer does. */
    repealedAt: moment(),
    vanishedAt: moment(),
    /** Null until it has been fetched. */
    trace: jsonb().$type<Trace>(),
    checkedInRound: integer().notNull().default(0),
    checkedAt: moment(),
    /** Why the last check failed. */
    problem: jsonb().$type<Notice>(),
    /** Its latest version's. One that is set aside has none, and so is in no list, sample or figure. */
    documentId: uuid().references(() => documents.id, { onDelete: "set null" }),
    /** The opening of a text that was set aside. */
    excerpt: text(),
    /** A person took it back, so it is never set aside again. */
    isTakenBack: boolean().notNull().default(false),
    createdAt: momentOfInsert(),
  },
  (table) => [
    unique("site_notices_address").on(table.unitId, table.address),
    index("site_notices_column").on(table.columnId, table.checkedInRound),
    index("site_notices_document").on(table.documentId),
  ],
);

/** A notice as it was when it was fetched, with its attachments, in one file. */
export const siteNoticeVersions = pgTable(
  "site_notice_versions",
  {
    id: primaryId(),
    noticeId: uuid()
      .notNull()
      .references(() => siteNotices.id),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    documentId: uuid().references(() => documents.id, { onDelete: "set null" }),
    attachments: jsonb().$type<{ name: string; isMissing: boolean }[]>().notNull(),
    fetchedAt: momentOfInsert(),
  },
  (table) => [
    index("site_notice_versions_notice").on(table.noticeId, table.fetchedAt),
    index("site_notice_versions_document").on(table.documentId),
    index("site_notice_versions_file").on(table.fileId),
  ],
);
