import type { z } from "zod";
import { listMeasures, quartersOf } from "#api/figures/index.ts";
import type { fairnessIndexEndpoints, IndexedMeasures } from "#contract/endpoints/fairness-index.ts";
import type { Context } from "#platform/http/binding.ts";
import { regionsToRank, scopeOf } from "./scope.ts";

type Query = z.output<typeof fairnessIndexEndpoints.documents.input>;

/** It counts the whole region, as the index does, and lists what the caller may see of that. */
export async function listIndexed({ db, caller }: Context, query: Query): Promise<IndexedMeasures> {
  const { path, period } = await scopeOf(db, query, caller.institutionId);
  // The country is its provinces, and so leaves out a root that has no region.
  const regions = path.length > 0 ? path.slice(-1) : (await regionsToRank(db, path)).beneath;
  const list = await listMeasures(db, caller, { regions, ...quartersOf(period.year, period.quarter) }, query);
  return { ...list, path: [...path], period };
}
