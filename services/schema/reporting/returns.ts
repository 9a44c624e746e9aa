import { date, index, integer, jsonb, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import type { Quarter } from "#contract/common/periods.ts";
import { type Figures, RETURN_STATES, RETURN_STEPS, type ReturnContent } from "#contract/reporting/returns/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

/** A superior's call for one quarter's figures. */
export const returnTasks = pgTable(
  "return_tasks",
  {
    id: primaryId(),
    issuerId: uuid()
      .notNull()
      .references(() => institutions.id),
    issuedById: uuid()
      .notNull()
      .references(() => users.id),
    title: text().notNull(),
    note: text().notNull(),
    year: smallint().notNull(),
    quarter: smallint().$type<Quarter>().notNull(),
    dueOn: date().notNull(),
    version: integer().notNull().default(1),
    /** The last day on which its reminders were worked out. A new deadline or unit clears it. */
    remindedOn: date(),
    createdAt: momentOfInsert(),
  },
  (table) => [index("return_tasks_issuer").on(table.issuerId, table.createdAt)],
);

export type FiledReturn = ReturnContent & { computed: Figures };

/** One unit's part of a task. */
export const unitReturns = pgTable(
  "unit_returns",
  {
    id: primaryId(),
    taskId: uuid()
      .notNull()
      .references(() => returnTasks.id, { onDelete: "cascade" }),
    unitId: uuid()
      .notNull()
      .references(() => institutions.id),
    state: text({ enum: RETURN_STATES }).notNull().default("open"),
    /** The deadline that came with sending it back. The later of this and the task's holds. */
    dueAgainOn: date(),
    /** The unit's alone. Until it is first saved, the return follows the unit's reviews. */
    working: jsonb().$type<ReturnContent>(),
    savedById: uuid().references(() => users.id),
    savedAt: moment(),
    /** As it was last submitted, which is all that the superior ever reads. */
    filed: jsonb().$type<FiledReturn>(),
    submittedAt: moment(),
    /** The last day on which the superior sent a reminder by hand. */
    chasedOn: date(),
    version: integer().notNull().default(1),
  },
  (table) => [
    unique("unit_returns_one_per_task").on(table.taskId, table.unitId),
    index("unit_returns_unit").on(table.unitId),
  ],
);

export const returnSteps = pgTable(
  "return_steps",
  {
    id: primaryId(),
    returnId: uuid()
      .notNull()
      .references(() => unitReturns.id, { onDelete: "cascade" }),
    step: text({ enum: RETURN_STEPS }).notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    text: text().notNull().default(""),
    at: momentOfInsert(),
  },
  (table) => [index("return_steps_return").on(table.returnId, table.at)],
);
