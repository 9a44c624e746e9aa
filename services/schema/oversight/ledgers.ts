import { date, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { LedgerSample } from "#contract/oversight/ledgers/endpoints.ts";
import { LEDGER_ACTS } from "#contract/oversight/ledgers/values.ts";
import { momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";
import { taskItems, tasks } from "#schema/oversight/tasks.ts";

/** A task whose units have been asked to answer for their measures. The measures are the task's own items. */
export const ledgers = pgTable("ledgers", {
  taskId: uuid()
    .primaryKey()
    .references(() => tasks.id, { onDelete: "cascade" }),
  dueOn: date().notNull(),
  note: text().notNull(),
  samples: jsonb().$type<LedgerSample[]>().notNull().default([]),
  remindedOn: date(),
  createdAt: momentOfInsert(),
});

/** What was said of a measure. No row is ever changed or removed: a later one stands in its place. */
export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    id: primaryId(),
    itemId: uuid()
      .notNull()
      .references(() => taskItems.id),
    /** The measure's unit at the time. If that is corrected, the new unit answers afresh. */
    unitId: uuid()
      .notNull()
      .references(() => institutions.id),
    act: text({ enum: LEDGER_ACTS }).notNull(),
    reason: text().notNull().default(""),
    doneOn: date(),
    /** When an answer that was sent back is due again. */
    dueOn: date(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: momentOfInsert(),
  },
  (table) => [index("ledger_entries_item").on(table.itemId, table.createdAt)],
);
