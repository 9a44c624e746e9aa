/** These lists count the whole region, as the index does, and show what the caller may see of that. */
import type { z } from "zod";
import { listClauses, listMeasures, quartersOf, type Scope } from "#api/reporting/measure-counts/index.ts";
import type {
  BehindInput,
  fairnessIndexEndpoints,
  IndexedClauses,
  IndexedMeasures,
  IndexFilters,
} from "#contract/reporting/fairness-index/endpoints.ts";
import type { Context } from "#platform/http/binding.ts";
import { regionsToRank, scopeOf } from "./scope.ts";

type Query<Name extends "documents" | "clauses"> = z.output<(typeof fairnessIndexEndpoints)[Name]["input"]>;

export async function listIndexed(context: Context, query: Query<"documents">): Promise<IndexedMeasures> {
  const { scope, ...heading } = await behind(context, query);
  return { ...heading, ...(await listMeasures(context.db, context.caller, scope, query)) };
}

export async function listIndexedClauses(context: Context, query: Query<"clauses">): Promise<IndexedClauses> {
  const { scope, ...heading } = await behind(context, query);
  return { ...heading, ...(await listClauses(context.db, context.caller, scope, query)) };
}

async function behind(
  { db, caller }: Context,
  filters: IndexFilters,
): Promise<Omit<BehindInput, "counted"> & { scope: Scope }> {
  const { path, period } = await scopeOf(db, filters, caller.institutionId);
  // The country is its provinces, and so leaves out a root that has no region.
  const regions = path.length > 0 ? path.slice(-1) : (await regionsToRank(db, path)).beneath;
  return { scope: { regions, ...quartersOf(period.year, period.quarter) }, path: [...path], period };
}
