import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import type { OrderedFinding, Revision } from "#contract/oversight/work-orders/endpoints.ts";
import {
  AUDIENCES,
  ENTRY_KINDS,
  type Handling,
  ORDER_SOURCES,
  ORDER_STATES,
  type VerificationOutcome,
} from "#contract/oversight/work-orders/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { documents } from "#schema/review/documents.ts";

export const workOrders = pgTable(
  "work_orders",
  {
    id: primaryId(),
    /** 2026-0001, counted for each issuer and year. */
    number: text().notNull(),
    source: text({ enum: ORDER_SOURCES }).notNull(),
    title: text().notNull(),
    request: text().notNull(),
    issuerId: uuid()
      .notNull()
      .references(() => institutions.id),
    /** The issuer's reviewer in charge. */
    ownerId: uuid()
      .notNull()
      .references(() => users.id),
    unitId: uuid()
      .notNull()
      .references(() => institutions.id),
    /** Who at the unit has taken it up. */
    handlerId: uuid().references(() => users.id),
    documentId: uuid().references(() => documents.id),
    /** The stage that the document was in when the order went out. Null for the oldest orders. */
    documentStage: text({ enum: STAGES }),
    /** A copy, so that a unit cannot change what it was asked by undoing a decision. */
    findings: jsonb().$type<OrderedFinding[]>().notNull(),
    dueOn: date().notNull(),
    state: text({ enum: ORDER_STATES }).notNull().default("open"),
    /** From the answer that stands. Null again once that is sent back. */
    handling: smallint().$type<Handling>(),
    outcome: smallint().$type<VerificationOutcome>(),
    version: integer().notNull().default(1),
    /** The last day on which its reminders were worked out. Any change clears it. */
    remindedOn: date(),
    createdAt: momentOfInsert(),
    closedAt: moment(),
  },
  (table) => [
    unique("work_orders_number").on(table.issuerId, table.number),
    index("work_orders_unit").on(table.unitId),
    index("work_orders_document").on(table.documentId),
  ],
);

/** A table of its own, so that no query on orders can bring the complainant along by accident. */
export const complaints = pgTable("complaints", {
  orderId: uuid()
    .primaryKey()
    .references(() => workOrders.id),
  complainant: text().notNull(),
  contact: text().notNull(),
  wording: text().notNull(),
  receivedOn: date().notNull(),
  /** Set while the complainant has been asked to complete the material. */
  completeBy: date(),
  concludeBy: date().notNull(),
});

export const workOrderEntries = pgTable(
  "work_order_entries",
  {
    id: primaryId(),
    orderId: uuid()
      .notNull()
      .references(() => workOrders.id),
    kind: text({ enum: ENTRY_KINDS }).notNull(),
    audience: text({ enum: AUDIENCES }).notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    text: text().notNull().default(""),
    /** The deadline that the entry set. */
    day: date(),
    /** The head who approved an extension, or who is called to an interview. */
    official: text().notNull().default(""),
    /** The expert who was asked, or the new owner. */
    namedUserId: uuid().references(() => users.id),
    handling: smallint().$type<Handling>(),
    outcome: smallint().$type<VerificationOutcome>(),
    /** The revised text that came with an answer. It has no foreign key, since the first release let it be removed. */
    revisionId: uuid(),
    /** The review of that text as it stood when the answer was sent back or the order closed. */
    keptRevision: jsonb().$type<Revision>(),
    at: momentOfInsert(),
  },
  (table) => [
    index("work_order_entries_order").on(table.orderId, table.at),
    index("work_order_entries_revision").on(table.revisionId),
  ],
);

export const workOrderAttachments = pgTable(
  "work_order_attachments",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    entryId: uuid()
      .notNull()
      .references(() => workOrderEntries.id),
    /** For the issuer alone, whoever else reads its entry. */
    isWithheld: boolean().notNull(),
  },
  (table) => [index("work_order_attachments_entry").on(table.entryId)],
);

export const workOrderExperts = pgTable(
  "work_order_experts",
  {
    orderId: uuid()
      .notNull()
      .references(() => workOrders.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    isAwaited: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.orderId] })],
);
