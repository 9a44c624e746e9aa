/** A task's returns, added up. One that was not submitted adds nothing, and is never shown as zero. */
import { isDeepStrictEqual } from "node:util";
import { and, eq, inArray } from "drizzle-orm";
import { GOVERNMENT_LEVELS } from "#contract/common/people.ts";
import type { ReturnSummary, RollUp } from "#contract/reporting/returns/endpoints.ts";
import { figuresBy } from "#contract/reporting/returns/values.ts";
import { type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { type FiledReturn, unitReturns } from "#schema/reporting/returns.ts";
import { getTask, returnSummaries, UNIT_ORDER } from "./lists.ts";

export type RollUpQuery = { id: string; acceptedOnly: boolean };
type Unit = ReturnSummary & { filed: FiledReturn | null };

export async function rollUpOf(
  context: Context,
  { id, acceptedOnly }: RollUpQuery,
): Promise<Omit<RollUp, "units"> & { units: Unit[] }> {
  const { db } = context;
  const task = await getTask(context, id);
  const isCounted = inArray(unitReturns.state, acceptedOnly ? ["accepted"] : ["submitted", "accepted"]);
  const counted = await db
    .select({ id: unitReturns.id, filed: unitReturns.filed })
    .from(unitReturns)
    .where(and(eq(unitReturns.taskId, id), isCounted));
  const filings = new Map(counted.map((each) => [each.id, each.filed]));
  const summaries = await returnSummaries(db, eq(unitReturns.taskId, id), UNIT_ORDER);
  const units = summaries.map((unit) => ({ ...unit, filed: filings.get(unit.id) ?? null }));
  const levels = GOVERNMENT_LEVELS.map((level) => ({ level, ...sumOf(units.filter((unit) => unit.level === level)) }));
  return { task, units, all: sumOf(units), levels: levels.filter((level) => level.units > 0) };
}

export async function getRollUp(context: Context, query: RollUpQuery & Paging): Promise<RollUp> {
  const { units, ...sums } = await rollUpOf(context, query);
  const records = units.slice(rowsToSkip(query), rowsToSkip(query) + query.pageSize).map(({ filed, ...unit }) => ({
    ...unit,
    figures: filed?.figures ?? null,
    isCorrected: filed !== null && !isDeepStrictEqual(filed.figures, filed.computed),
  }));
  return { ...sums, units: { records, total: units.length } };
}

function sumOf(units: readonly Unit[]): RollUp["all"] {
  const tables = units.flatMap(({ filed }) => filed?.figures ?? []);
  const figures = figuresBy((item, column) => tables.reduce((sum, table) => sum + table[item][column], 0));
  return { units: units.length, counted: tables.length, figures: tables.length > 0 ? figures : null };
}
