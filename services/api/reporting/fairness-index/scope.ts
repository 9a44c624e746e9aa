/** Which region and period a call is about. A region is its path from the province down, and the country is none. */
import { arrayContains, eq, isNull, type SQL, sql } from "drizzle-orm";
import { type Region, resolveRegionChoice } from "#api/common/regions/index.ts";
import { periodAt, quarterOfPeriod } from "#api/reporting/measure-counts/index.ts";
import type { IndexFilters, Place, RegionScore } from "#contract/reporting/fairness-index/endpoints.ts";
import { type IndexInputs, type IndexPeriod, WHOLE_COUNTRY } from "#contract/reporting/fairness-index/values.ts";
import type { Database } from "#platform/database/index.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";

export type Path = readonly Place[];
export type Scope = { path: Path; period: IndexPeriod };

export type ByPart<Counted extends keyof IndexInputs> = (Pick<IndexInputs, Counted> & { part: string | null })[];

/** The region directly beneath the scope's that a row of `regions` lies in. Null at the scope's own level. */
export function partOf({ path }: Scope): SQL<string | null> {
  return sql`${regions.lineage}[${sql.raw(String(path.length + 1))}]`;
}

export function liesIn({ path }: Scope): SQL | undefined {
  const region = path.at(-1);
  return region && arrayContains(regions.lineage, [region.code]);
}

export function pathTo({ lineage, names }: Pick<Region, "lineage" | "names">): Place[] {
  return lineage.map((code, level) => ({ code, name: names[level] ?? "" }));
}

export function periodAsked({ year, quarter }: Omit<IndexFilters, "region">): IndexPeriod {
  return { year: year ?? quarterOfPeriod(periodAt(new Date())).year, quarter: quarter ?? null };
}

/** An index is always of a whole region, so one given as its own level (本级) is taken whole. */
export async function pathOfText(db: Database, text: string): Promise<Path> {
  return text === WHOLE_COUNTRY ? [] : pathTo((await resolveRegionChoice(db, text, "region")).region);
}

export async function scopeOf(db: Database, filters: IndexFilters, institutionId?: string): Promise<Scope> {
  const period = periodAsked(filters);
  if (filters.region) return { path: await pathOfText(db, filters.region), period };
  const own = institutionId ? await seatsOf(db, institutionId) : [];
  return { path: sharedPath(own.length > 0 ? own : await seatsOf(db)), period };
}

/** The regions where one institution, or else any, has its seat. */
async function seatsOf(db: Database, institutionId?: string): Promise<Path[]> {
  const seats = await db
    .selectDistinct({ lineage: regions.lineage, names: regions.names })
    .from(institutions)
    .innerJoin(regions, eq(regions.code, institutions.regionCode))
    .where(institutionId ? eq(institutions.id, institutionId) : undefined);
  return seats.map(pathTo);
}

function sharedPath([first = [], ...others]: readonly Path[]): Path {
  return first.filter(({ code }, level) => others.every((other) => other[level]?.code === code));
}

/** The regions that a ranking lists: those directly beneath this one, or if it has none, those beside it. */
export async function regionsToRank(
  db: Database,
  path: Path,
): Promise<{ within: Path; beneath: Pick<RegionScore, "code" | "name" | "hasLevelBeneath">[] }> {
  const parent = path.at(-1);
  const beneath = await db
    .select({
      code: regions.code,
      name: regions.name,
      hasLevelBeneath: sql<boolean>`exists (select from regions as lower where lower.parent_code = regions.code)`,
    })
    .from(regions)
    .where(parent ? eq(regions.parentCode, parent.code) : isNull(regions.parentCode))
    .orderBy(regions.code);
  return parent && beneath.length === 0 ? regionsToRank(db, path.slice(0, -1)) : { within: path, beneath };
}
