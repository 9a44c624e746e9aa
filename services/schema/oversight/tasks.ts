import {
  type AnyPgColumn,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  smallint,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { CATEGORIES } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import type { Notice } from "#contract/notices.ts";
import { INDUSTRY_SOURCES, TASK_STATUSES } from "#contract/oversight/tasks/values.ts";
import { ORIGINS, STAGES } from "#contract/review/documents/values.ts";
import type { DocumentType } from "#contract/review/particulars/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";

export type TaskRegion = { code: string; isOwnLevel: boolean; label: string };

export const tasks = pgTable(
  "tasks",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    /** Also the owner of the task's documents, whoever sent them in. */
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    note: text().notNull(),
    /** Empty or null, each of the next four leaves that side of the scope open. */
    regions: jsonb().$type<TaskRegion[]>().notNull(),
    periodFrom: date(),
    periodTo: date(),
    documentTypes: smallint().array().$type<DocumentType[]>().notNull(),
    /** The groups of standards whose findings the task counts. */
    categories: text({ enum: CATEGORIES }).array().notNull(),
    watchWords: text().array().notNull(),
    status: text({ enum: TASK_STATUSES }).notNull().default("running"),
    /** Since when the owner is owed word that nothing is waiting any more. */
    busySince: moment(),
    version: integer().notNull().default(1),
    createdAt: momentOfInsert(),
    finishedAt: moment(),
  },
  (table) => [index("tasks_institution").on(table.institutionId, table.createdAt)],
);

/** A ZIP's directory entry, as far as it takes to unpack that one member later. */
type PackedMember = {
  offset: number;
  packed: number;
  size: number;
  method: number;
  flags: number;
  checksum: number;
};

export type PackedAttachment = PackedMember & { name: string; address?: string };

/** With the address that it was collected from, and the members that the ZIP's sheet attaches to it. */
export type PackedDocument = PackedMember & { address?: string; attachments?: PackedAttachment[] };

/** What a ZIP's sheet, or the original of a spot check, says of a document. It goes before what the text says. */
export type KnownDetails = {
  title?: string;
  number?: string;
  issuer?: string;
  issuedOn?: string;
  documentType?: DocumentType;
};

export type WatchHit = { word: string; count: number; excerpt: string };

/** One thing that a task received. It waits, packed or as a stored file, until its turn comes to be a document. */
export const taskItems = pgTable(
  "task_items",
  {
    id: primaryId(),
    taskId: uuid()
      .notNull()
      .references(() => tasks.id, { onDelete: "cascade" }),
    /** Names the upload or the draw that it came by, so that the same one sent twice adds nothing. */
    arrival: text().notNull(),
    /** The file's name, after its folders in a ZIP. */
    path: text().notNull(),
    origin: text({ enum: ORIGINS }).notNull().default("upload"),
    stage: text({ enum: STAGES }).notNull(),
    details: jsonb().$type<KnownDetails>().notNull().default({}),

    /** The file that the item holds until a document takes it over: its ZIP if it has a `member`, else its own. */
    fileId: uuid().references(() => files.id),
    member: jsonb().$type<PackedDocument>(),
    /** Why it could not be unpacked. */
    problem: jsonb().$type<Notice>(),
    /** If that one is removed, this one waits again and is reviewed in its place. */
    duplicateOfId: uuid().references((): AnyPgColumn => taskItems.id, { onDelete: "set null" }),
    documentId: uuid()
      .unique("task_items_document")
      .references(() => documents.id, { onDelete: "cascade" }),
    /** Its document failed, and waits for its turn to be tried again. */
    isDueAgain: boolean().notNull().default(false),

    /** The stored measure that a spot check copied. The copy outlives it. */
    originalId: uuid().references(() => documents.id, { onDelete: "set null" }),
    /** The institution that issued the measure, which is where a work order goes. */
    unitId: uuid().references(() => institutions.id, { onDelete: "set null" }),
    assigneeId: uuid().references(() => users.id),
    industry: text({ enum: INDUSTRIES }).notNull().default("unclassified"),
    industrySource: text({ enum: INDUSTRY_SOURCES }).notNull().default("keywords"),
    /** The watch words that the text was last searched for. */
    searchedFor: text().array().notNull().default([]),
    watchHits: jsonb().$type<WatchHit[]>().notNull().default([]),
    createdAt: momentOfInsert(),
  },
  (table) => [
    unique("task_items_arrival").on(table.taskId, table.arrival),
    index("task_items_order").on(table.taskId, table.createdAt),
    index("task_items_file").on(table.fileId),
    index("task_items_duplicate").on(table.duplicateOfId),
    index("task_items_original").on(table.originalId),
    index("task_items_unit").on(table.unitId, table.taskId),
    index("task_items_assignee").on(table.assigneeId),
  ],
);

/** The record of one random sample, from which it can be drawn again. */
export const taskSamples = pgTable(
  "task_samples",
  {
    id: primaryId(),
    taskId: uuid()
      .notNull()
      .references(() => tasks.id, { onDelete: "cascade" }),
    seed: text().notNull(),
    /** How many measures there were to draw from, and how many were drawn. */
    population: integer().notNull(),
    size: integer().notNull(),
    /** The task's scope at the time. */
    scope: jsonb()
      .$type<{ regions: string[]; periodFrom: string | null; periodTo: string | null; documentTypes: DocumentType[] }>()
      .notNull(),
    drawnById: uuid()
      .notNull()
      .references(() => users.id),
    drawnAt: momentOfInsert(),
  },
  (table) => [index("task_samples_task").on(table.taskId)],
);
