import { date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { COMPLAINT_STATES, GROUNDS, PROGRESS_KINDS } from "#contract/oversight/complaints/values.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { files } from "#schema/common/files.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { workOrders } from "./work-orders.ts";

/** The one institution that the public form goes to. With no row, the form is off. */
export const complaintReceiver = pgTable("complaint_receiver", {
  institutionId: uuid()
    .primaryKey()
    .references(() => institutions.id, { onDelete: "cascade" }),
});

/** A complaint as it came in. Only an accepted one has an order, and with that a row in `complaints`. */
export const receivedComplaints = pgTable(
  "received_complaints",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id),
    /** Null if it came by the public form. */
    recorderId: uuid().references(() => users.id),
    codeDigest: text().notNull().unique("received_complaints_code"),
    subject: text().notNull(),
    wording: text().notNull(),
    complainant: text().notNull(),
    contact: text().notNull(),
    receivedOn: date().notNull(),
    state: text({ enum: COMPLAINT_STATES }).notNull().default("waiting"),
    completeBy: date(),
    completedOn: date(),
    orderId: uuid().references(() => workOrders.id),
    createdAt: momentOfInsert(),
  },
  (table) => [index("received_complaints_institution").on(table.institutionId, table.state)],
);

export const complaintSteps = pgTable(
  "complaint_steps",
  {
    id: primaryId(),
    complaintId: uuid()
      .notNull()
      .references(() => receivedComplaints.id),
    kind: text({ enum: PROGRESS_KINDS }).notNull(),
    /** Null for the complainant. */
    authorId: uuid().references(() => users.id),
    text: text().notNull().default(""),
    completeBy: date(),
    ground: text({ enum: GROUNDS }),
    at: momentOfInsert(),
  },
  (table) => [index("complaint_steps_complaint").on(table.complaintId)],
);

export const complaintFiles = pgTable(
  "complaint_files",
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id),
    complaintId: uuid()
      .notNull()
      .references(() => receivedComplaints.id),
  },
  (table) => [index("complaint_files_complaint").on(table.complaintId)],
);
