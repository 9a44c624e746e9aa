import { boolean, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { CODE_PURPOSES, SIGN_IN_WAYS } from "#contract/identity/sign-in/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { sessions, users } from "./accounts.ts";

/** Names that belong to nobody lock just as accounts do, or the lock would show which ones exist. */
export const unknownNames = pgTable("unknown_names", {
  /** In lower case. */
  name: text().primaryKey(),
  failedSignIns: integer().notNull(),
  lockedUntil: moment(),
});

/** Kept for a day, long after the code has expired, because the limits count these rows. */
export const smsCodes = pgTable(
  "sms_codes",
  {
    id: primaryId(),
    phone: text().notNull(),
    purpose: text({ enum: CODE_PURPOSES }).notNull(),
    codeHash: text().notNull(),
    state: text({ enum: ["sending", "sent", "failed", "used"] }).notNull(),
    wrongTries: integer().notNull().default(0),
    address: text().notNull(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("sms_codes_phone").on(table.phone, table.createdAt)],
);

/** A sign-in whose first proof was right, and whose code is still to come. */
export const secondSteps = pgTable("second_steps", {
  ticketHash: text().primaryKey(),
  userId: uuid()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" }),
  /** The step lapses if the account's is no longer this one. */
  passwordHash: text().notNull(),
  way: text({ enum: SIGN_IN_WAYS }).notNull().default("password"),
  remember: boolean().notNull(),
  createdAt: momentOfInsert(),
});

export const qrRequests = pgTable(
  "qr_requests",
  {
    /** In the picture, so anyone near the screen may know it. Only the secret collects the session. */
    scanId: text().primaryKey(),
    secretHash: text().notNull().unique("qr_requests_secret_hash"),
    checkNumber: text().notNull(),
    device: text().notNull(),
    address: text().notNull(),
    state: text({ enum: ["waiting", "scanned", "confirmed", "declined"] }).notNull(),
    /** The phone's session, so that whatever ends it also takes its confirmation back. */
    answeredBy: uuid().references(() => sessions.id, { onDelete: "cascade" }),
    createdAt: momentOfInsert(),
  },
  (table) => [index("qr_requests_created_at").on(table.createdAt)],
);
