/** Sums over the roll-ups. None of them checks a right: the scope is the caller's to settle. */
import { and, type Column, eq, gte, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { isAtOrBeneath } from "#api/accounts/index.ts";
import { COUNTS, type Count, type Facet, type Tally, tallyOf } from "#contract/values/figures.ts";
import type { Database } from "#platform/database/index.ts";
import { institutions } from "#schema/accounts.ts";
import { type measures, rollUps, type Split } from "#schema/figures.ts";
import { regions } from "#schema/regions.ts";
import { addInto } from "./counts.ts";
import { periodOf, quarterOfPeriod, type YearQuarter } from "./periods.ts";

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

/** By the facet's keys, without those that count nothing. A facet of findings fills only the counts of findings. */
export function sumByFacet(db: Database, scope: Scope, facet: Facet): Promise<Map<string, Tally>> {
  return sumColumn(db, scope, facet);
}

async function sumColumn(db: Database, scope: Scope, column: Facet | "total"): Promise<Map<string, Tally>> {
  const rows = await db.select({ split: rollUps[column] }).from(rollUps).where(rollUpsOf(scope));
  return sumBy(rows.flatMap(({ split }) => Object.entries(split)));
}

export type Cell = YearQuarter & {
  /** The region of the institutions themselves, with nothing from beneath it. Empty for a root that has none. */
  regionCode: string;
  /** The codes from the province down to that region. */
  regionLineage: string[];
  tally: Tally;
};

/** No measure is in two cells, so any of them can be added up. Where nothing was received there is none. */
export async function sumByRegionAndQuarter(db: Database, scope: Scope): Promise<Cell[]> {
  const rows = await db
    .select({ regionCode: rollUps.regionCode, period: rollUps.period, lineage: regions.lineage, total: rollUps.total })
    .from(rollUps)
    .leftJoin(regions, eq(regions.code, rollUps.regionCode))
    .where(rollUpsOf(scope));
  const cells = new Map<string, (typeof rows)[number] & { sums: number[] }>();
  for (const row of rows) {
    const key = `${row.regionCode} ${row.period}`;
    cells.set(key, { ...row, sums: addInto(cells.get(key)?.sums ?? [], numbersOf(row.total)) });
  }
  return Array.from(cells.values(), ({ regionCode, period, lineage, sums }) => ({
    ...quarterOfPeriod(period),
    regionCode,
    regionLineage: lineage ?? [],
    tally: asTally(sums),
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
  return sql`exists (select from ${rollUps} where ${and(isOwn, inRegionsAndQuarters(rollUps, quarters), isCounted)})`;
}

function rollUpsOf(scope: Scope): SQL | undefined {
  // As an array, which the planner looks up in the key however few roots it expects.
  const roots = sql`array(select ${institutions.id} from ${institutions}
    where ${institutions.parentId} is null and not ${institutions.isPersonal})`;
  return and(
    scope.institutionId
      ? eq(rollUps.institutionId, scope.institutionId)
      : sql`${rollUps.institutionId} = any(${roots})`,
    inRegionsAndQuarters(rollUps, scope),
  );
}

export function inRegionsAndQuarters(
  { regionCode, period }: typeof rollUps | typeof measures,
  { regions: chosen, from, to }: Scope,
): SQL | undefined {
  const codes = chosen?.map(({ code }) => code) ?? [];
  const wholes = chosen?.filter(({ isOwnLevel }) => !isOwnLevel).map(({ code }) => code) ?? [];
  // A region is at most two levels beneath another.
  const children = sql`select code from ${regions} where ${inArray(sql`parent_code`, wholes)}`;
  const beneath = sql`${children} union all select code from ${regions} where parent_code = any(array(${children}))`;
  return and(
    chosen && or(inArray(regionCode, codes), sql`${regionCode} in (${beneath})`),
    from && gte(period, periodOf(from)),
    to && lte(period, periodOf(to)),
  );
}

function numbersOf(total: Split): number[] {
  return total[""] ?? [];
}

function asTally(numbers: readonly number[]): Tally {
  return tallyOf((_count, position) => numbers[position] ?? 0);
}

function sumBy<Key>(entries: readonly (readonly [Key, number[]])[]): Map<Key, Tally> {
  const sums = new Map<Key, number[]>();
  for (const [key, numbers] of entries) sums.set(key, addInto(sums.get(key) ?? [], numbers));
  return new Map(Array.from(sums, ([key, numbers]) => [key, asTally(numbers)]));
}
