/** What a ledger's measures are and how each stands. Lists, figures, reminders and to-dos all read this one query. */
import { and, count, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { QueryBuilder } from "drizzle-orm/pg-core";
import type { LedgerCounts } from "#contract/oversight/ledgers/endpoints.ts";
import { type LedgerFigure, type LedgerState, STATES_OF } from "#contract/oversight/ledgers/values.ts";
import { countWhere } from "#platform/database/lists.ts";
import { ledgers } from "#schema/oversight/ledgers.ts";
import { taskItems } from "#schema/oversight/tasks.ts";
import { documents } from "#schema/review/documents.ts";

const ITS_ENTRIES = sql`from ledger_entries said where said.item_id = ${taskItems.id} and said.unit_id = ${taskItems.unitId}`;
const STANDING = sql`lateral (select said.act, said.due_on ${ITS_ENTRIES} and said.act <> 'sampled'
  order by said.created_at desc limit 1) standing`;

/** A measure that was drawn stays in the sample, so answering "keep" again brings it back to be checked. */
const WAS_DRAWN = sql<boolean>`coalesce((select true ${ITS_ENTRIES} and said.act = 'sampled' limit 1), false)`;

/** Where two units have the same file, each answers for it. */
const IS_REPEAT = sql`(${taskItems.duplicateOfId} is not null and (${taskItems.unitId} is null or ${taskItems.unitId} =
  (select twin.unit_id from task_items twin where twin.id = ${taskItems.duplicateOfId})) is true)`;

/** A task's measures in force, also those that could not be read. No unit hears of a complaint's document here. */
export const measures = new QueryBuilder({ casing: "snake_case" })
  .select({
    id: sql<string>`${taskItems.id}`.as("measure_id"),
    taskId: sql<string>`${taskItems.taskId}`.as("measure_task_id"),
    /** Null where it is not known. Such a measure is asked of nobody. */
    unitId: sql<string>`${taskItems.unitId}`.as("measure_unit_id"),
    documentId: sql<string | null>`${taskItems.documentId}`.as("measure_document_id"),
    title: sql<string>`coalesce(${documents.title}, ${taskItems.details} ->> 'title', ${taskItems.path})`.as(
      "measure_title",
    ),
    number: sql<string | null>`coalesce(${documents.number}, ${taskItems.details} ->> 'number')`.as("measure_number"),
    issuedOn: sql<string | null>`coalesce(${documents.issuedOn}::text, ${taskItems.details} ->> 'issuedOn')`.as(
      "measure_issued_on",
    ),
    state: sql<LedgerState>`case when standing.act = 'keep' and ${WAS_DRAWN} then 'sampled'
      else coalesce(standing.act, 'owed') end`.as("measure_state"),
    wasDrawn: WAS_DRAWN.as("measure_was_drawn"),
    dueOn: sql<string | null>`greatest(${ledgers.dueOn}, standing.due_on)::text`.as("measure_due_on"),
  })
  .from(taskItems)
  .leftJoin(documents, eq(documents.id, taskItems.documentId))
  .leftJoin(ledgers, eq(ledgers.taskId, taskItems.taskId))
  .leftJoin(STANDING, sql`true`)
  .where(
    and(
      sql`coalesce(${documents.stage}, ${taskItems.stage}) = 'in-force'`,
      isNull(documents.seal),
      sql`not ${IS_REPEAT}`,
    ),
  )
  .as("measures");

export const IS_OWED: SQL = inArray(measures.state, [...STATES_OF.owed]);

export function isLateOn(day: string): SQL<boolean> {
  return sql`(${IS_OWED} and coalesce(${measures.dueOn} < ${day}, false))`;
}

/** A figure and the list that it opens share this condition. */
export function isCountedAs(figure: LedgerFigure, day: string): SQL {
  return figure === "late" ? isLateOn(day) : inArray(measures.state, [...STATES_OF[figure]]);
}

export function countsOn(day: string): Record<keyof LedgerCounts, SQL<number>> {
  const of = (figure: LedgerFigure): SQL<number> => countWhere(isCountedAs(figure, day));
  return {
    all: count(),
    owed: of("owed"),
    late: of("late"),
    keep: of("keep"),
    revise: of("revise"),
    repeal: of("repeal"),
    expired: of("expired"),
    sampled: of("sampled"),
    upheld: of("upheld"),
    "sent-back": of("sent-back"),
  };
}

/** The measures of a task that are asked of a unit. */
export function askedIn(taskId: string): SQL {
  return sql`(${measures.taskId} = ${taskId} and ${measures.unitId} is not null)`;
}
