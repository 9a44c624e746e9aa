import { type Scope, sumByFacet, sumFigures } from "#api/reporting/measure-counts/index.ts";
import { faultsIn } from "#contract/reporting/measure-counts/values.ts";
import type { Term } from "#contract/reporting/public-portal/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import { termsOf } from "./vocabulary.ts";

type Cloud = { terms: Term[]; faults: number; madeAt: number };

/** For changes that leave the total as it was, such as one finding undone and another confirmed. */
const KEPT_MS = 5 * 60_000;

const cloudsOf = new WeakMap<Database, Map<string, Cloud>>();

/**
 * Adding up every standard of every quarter is most of the portal's work, and anyone may ask. So each process keeps
 * a region's cloud while the region's total of faults, which is cheap, stays the same.
 */
export async function wordCloud(db: Database, scope: Scope): Promise<Term[]> {
  const clouds = cloudsOf.get(db) ?? new Map<string, Cloud>();
  cloudsOf.set(db, clouds);
  const key = JSON.stringify(scope);
  const faults = faultsIn(await sumFigures(db, scope));
  const kept = clouds.get(key);
  if (kept?.faults === faults && Date.now() - kept.madeAt < KEPT_MS) return kept.terms;

  const byStandard = await sumByFacet(db, scope, "standard");
  const terms = termsOf(Array.from(byStandard, ([standard, tally]) => [standard, faultsIn(tally)]));
  clouds.set(key, { terms, faults, madeAt: Date.now() });
  return terms;
}
