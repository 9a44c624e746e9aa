/** Keeps the roll-ups equal to the sums of the measures. Call it under the figures' lock. */
import { sql } from "drizzle-orm";
import { FACETS } from "#contract/reporting/measure-counts/values.ts";
import type { Database } from "#platform/database/index.ts";
import { batchesOf } from "#platform/database/lists.ts";
import { ALL_REGIONS, rollUps, type Split } from "#schema/reporting/measure-counts.ts";
import { addInto, sharesOf } from "./counts.ts";
import type { Measure } from "./definition.ts";

type RollUp = typeof rollUps.$inferSelect;
type Place = Pick<RollUp, "institutionId" | "period" | "regionCode" | "isOwn">;

/** What is to be added to each roll-up, by its place. */
export type Changes = Map<string, RollUp>;

const COLUMNS = ["total", ...FACETS] as const;

function keyOf({ institutionId, period, regionCode, isOwn }: Place): string {
  return `${institutionId} ${period} ${regionCode} ${isOwn}`;
}

export function noteMeasures(changes: Changes, measures: readonly Measure[], sign: 1 | -1): void {
  for (const measure of measures) {
    const shares = sharesOf(measure);
    for (const place of placesOf(measure)) {
      const change = changes.get(keyOf(place)) ?? emptyAt(place);
      changes.set(keyOf(place), change);
      for (const { column, key, numbers } of shares)
        change[column][key] = addInto(change[column][key] ?? [], numbers, sign);
    }
  }
}

function placesOf({ institutionId: ownId, lineage, period, regionCode: ownCode }: Measure): Place[] {
  return lineage.flatMap((institutionId) => {
    const isOwn = institutionId === ownId;
    const codes = isOwn ? [ownCode] : [ownCode, ALL_REGIONS];
    return codes.map((regionCode) => ({ institutionId, period, regionCode, isOwn }));
  });
}

function emptyAt(place: Place): RollUp {
  return {
    ...place,
    total: {},
    risk: {},
    industry: {},
    source: {},
    level: {},
    category: {},
    standard: {},
    findingRisk: {},
  };
}

export async function applyChanges(db: Database, changes: Changes): Promise<void> {
  const effective = [...changes.values()].filter(hasNumbers);
  for (const batch of batchesOf(effective, 200)) {
    const places = batch.map(
      ({ institutionId, period, regionCode, isOwn }) => sql`(${institutionId}, ${period}, ${regionCode}, ${isOwn})`,
    );
    const stored = await db
      .delete(rollUps)
      .where(sql`(institution_id, period, region_code, is_own) in (${sql.join(places, sql`, `)})`)
      .returning();
    const storedAt = new Map(stored.map((rollUp) => [keyOf(rollUp), rollUp]));
    const sums = batch.map((change) => {
      const sum = { ...change };
      for (const column of COLUMNS)
        sum[column] = addSplits(storedAt.get(keyOf(change))?.[column] ?? {}, change[column]);
      return sum;
    });
    if (sums.some(hasNumbers)) await db.insert(rollUps).values(sums.filter(hasNumbers));
  }
}

function hasNumbers(rollUp: RollUp): boolean {
  return COLUMNS.some((column) => Object.values(rollUp[column]).some((numbers) => numbers.some(Boolean)));
}

function addSplits(stored: Split, change: Split): Split {
  const keys = new Set([...Object.keys(stored), ...Object.keys(change)]);
  return Object.fromEntries(
    [...keys].flatMap((key) => {
      const sums = addInto([...(stored[key] ?? [])], change[key] ?? []);
      const length = sums.findLastIndex(Boolean) + 1;
      return length > 0 ? [[key, sums.slice(0, length)]] : [];
    }),
  );
}
