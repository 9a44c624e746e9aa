/** Sums over the roll-ups. None of them checks a right: the scope is the caller's to settle. */
import { and, type Column, eq, gte, inArray, lte, ne, or, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { COUNTS, type Count, type Facet, type Tally, tallyOf } from "#contract/reporting/measure-counts/values.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { ALL_REGIONS, type measures, rollUps, type Split } from "#schema/reporting/measure-counts.ts";
import { addInto } from "./counts.ts";
import { periodOf, type YearQuarter } from "./periods.ts";

/** Whatever is left out is not narrowed. */
export type Scope = {
  /** This institution and those beneath it. */
  institutionId?: string;
  /** Any of these, each with the regions beneath it unless it is `isOwnLevel`. An empty list holds nothing. */
  regions?: readonly { code: string; isOwnLevel?: boolean }[];
  /** The first and the last quarter. */
  from?: YearQuarter;
  to?: YearQuarter;
};

export async function sumFigures(db: Database, scope: Scope): Promise<Tally> {
  return (await sumColumn(db, scope, "total")).get("") ?? tallyOf(() => 0);
}

/** By the facet's keys, without those that count nothing. A facet of findings fills only those of findings and faults. */
export function sumByFacet(db: Database, scope: Scope, facet: Facet): Promise<Map<string, Tally>> {
  return sumColumn(db, scope, facet);
}

async function sumColumn(db: Database, scope: Scope, column: Facet | "total"): Promise<Map<string, Tally>> {
  const rows = await db.select({ split: rollUps[column] }).from(rollUps).where(rollUpsOf(scope));
  return sumBy(rows.flatMap(({ split }) => Object.entries(split)));
}

export type RegionSum = {
  /** The region of the institutions themselves, with nothing from beneath it. Empty for a root that has none. */
  regionCode: string;
  /** The codes from the province down to that region. */
  regionLineage: string[];
  tally: Tally;
};

/** No measure is in two of these, so any of them can be added up. Where nothing was received there is none. */
export async function sumByRegion(db: Database, scope: Scope): Promise<RegionSum[]> {
  const rows = await db
    .select({
      regionCode: rollUps.regionCode,
      lineage: sql<string[] | null>`(select to_json(lineage) from ${regions} where code = ${rollUps.regionCode})`,
      totals: sql<Split[]>`json_agg(${rollUps.total})`,
    })
    .from(rollUps)
    .where(and(isOfInstitution(scope), inRegionsAndQuarters(rollUps, scope), ne(rollUps.regionCode, ALL_REGIONS)))
    .groupBy(rollUps.regionCode);
  return rows.map(({ regionCode, lineage, totals }) => ({
    regionCode,
    regionLineage: lineage ?? [],
    tally: asTally(totals.reduce<number[]>((sums, total) => addInto(sums, numbersOf(total)), [])),
  }));
}

/** By `periodOf` each quarter, without those in which nothing was received. */
export async function sumByQuarter(db: Database, scope: Scope): Promise<Map<number, Tally>> {
  const rows = await db.select({ period: rollUps.period, total: rollUps.total }).from(rollUps).where(rollUpsOf(scope));
  return sumBy(rows.map(({ period, total }) => [period, numbersOf(total)]));
}

/** Each institution's own measures, by its id. It reads a row for each institution and quarter, so it is the slowest. */
export async function sumByInstitution(db: Database, scope: Scope): Promise<Map<string, Tally>> {
  const isWithin = scope.institutionId ? isAtOrBeneath(rollUps.institutionId, scope.institutionId) : undefined;
  const rows = await db
    .select({ id: rollUps.institutionId, total: rollUps.total })
    .from(rollUps)
    .where(and(eq(rollUps.isOwn, true), isWithin, inRegionsAndQuarters(rollUps, scope)));
  return sumBy(rows.map(({ id, total }) => [id, numbersOf(total)]));
}

/** A condition on a column that holds an institution's id: its own measures in those quarters add to the count. */
export function hasAny(institutionId: Column, count: Count, quarters: Pick<Scope, "from" | "to">): SQL<boolean> {
  const isCounted = sql`(${rollUps.total} -> '' ->> ${sql.raw(String(COUNTS.indexOf(count)))})::int > 0`;
  const isOwn = and(eq(rollUps.institutionId, institutionId), eq(rollUps.isOwn, true));
  const which = and(isOwn, inRegionsAndQuarters(rollUps, quarters), isCounted);
  // For `exists` the planner would read every roll-up of every year, rather than one row for each institution.
  return sql`(select true from ${rollUps} where ${which} limit 1) is not null`;
}

/** The fewest rows that hold each of the scope's measures once. */
function rollUpsOf(scope: Scope): SQL | undefined {
  const isUnsplit = or(eq(rollUps.isOwn, true), eq(rollUps.regionCode, ALL_REGIONS));
  return and(isOfInstitution(scope), inRegionsAndQuarters(rollUps, scope), scope.regions ? undefined : isUnsplit);
}

function isOfInstitution({ institutionId }: Scope): SQL {
  // As an array, which the planner looks up in the key however few roots it expects.
  const roots = sql`array(select ${institutions.id} from ${institutions}
    where ${institutions.parentId} is null and not ${institutions.isPersonal})`;
  return institutionId ? eq(rollUps.institutionId, institutionId) : sql`${rollUps.institutionId} = any(${roots})`;
}

export function inRegionsAndQuarters(
  { regionCode, period }: typeof rollUps | typeof measures,
  { regions: chosen, from, to }: Scope,
): SQL | undefined {
  return and(inRegions(regionCode, chosen), from && gte(period, periodOf(from)), to && lte(period, periodOf(to)));
}

export function inRegions(regionCode: Column, chosen: Scope["regions"]): SQL | undefined {
  const codes = chosen?.map(({ code }) => code) ?? [];
  const wholes = chosen?.filter(({ isOwnLevel }) => !isOwnLevel).map(({ code }) => code) ?? [];
  // A region is at most two levels beneath another.
  const children = sql`select code from ${regions} where ${inArray(sql`parent_code`, wholes)}`;
  const beneath = sql`${children} union all select code from ${regions} where parent_code = any(array(${children}))`;
  return chosen && or(inArray(regionCode, codes), sql`${regionCode} in (${beneath})`);
}

function numbersOf(total: Split): number[] {
  return total[""] ?? [];
}

function asTally(numbers: readonly number[]): Tally {
  return tallyOf((_count, position) => numbers[position] ?? 0);
}

export function sumBy<Key>(entries: readonly (readonly [Key, number[]])[]): Map<Key, Tally> {
  const sums = new Map<Key, number[]>();
  for (const [key, numbers] of entries) sums.set(key, addInto(sums.get(key) ?? [], numbers));
  return new Map(Array.from(sums, ([key, numbers]) => [key, asTally(numbers)]));
}
