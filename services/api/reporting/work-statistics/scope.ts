import { and, eq, inArray, or, sql } from "drizzle-orm";
import { pathOfChoice } from "#api/common/regions/index.ts";
import { type Institution, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import type { Scope as MeasureScope } from "#api/reporting/measure-counts/index.ts";
import { placeOf } from "#api/reporting/monitoring-dashboard/index.ts";
import { daysOfFilter } from "#contract/common/periods.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import type { Language } from "#contract/common/wording.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { StatisticsFilters } from "#contract/reporting/work-statistics/endpoints.ts";
import { statisticsWords } from "#contract/reporting/work-statistics/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";

export type Scope = {
  institution: Institution;
  days: { from?: string; to?: string };
  regions?: MeasureScope["regions"];
  regionName?: string;
};

/** Counts roll up the tree, and never across it. */
export async function scopeOf(context: Context, filters: StatisticsFilters): Promise<Scope> {
  const { db, caller } = context;
  const [institution] = await db
    .select()
    .from(institutions)
    .where(eq(institutions.id, filters.institutionId ?? caller.institutionId));
  if (!institution?.lineage.includes(caller.institutionId)) throw new Refusal(notice("record.notFound"));
  const place = filters.region ? await placeOf(context, filters.region) : undefined;
  return {
    institution,
    days: daysOfFilter(filters, new Date()),
    regions: place?.scope.regions,
    regionName: place?.chosen && regionLabel(pathOfChoice(place.chosen)),
  };
}

export function regionAndPeriod({ regionName, days: { from, to } }: Scope, language: Language): string[] {
  const period = from ? `${from}～${to}` : statisticsWords.allTime[language];
  return regionName ? [regionName, period] : [period];
}

export async function institutionChoices(
  context: Context,
  filters: StatisticsFilters,
): Promise<{ id: string; name: string; depth: number }[]> {
  const { db, caller } = context;
  const { institution } = await scopeOf(context, filters);
  const isNear = or(inArray(institutions.id, institution.lineage), eq(institutions.parentId, institution.id));
  const rows = await db
    .select()
    .from(institutions)
    .where(and(isNear, isAtOrBeneath(institutions.id, caller.institutionId)))
    .orderBy(sql`cardinality(${institutions.lineage})`, institutions.regionCode, institutions.name);
  return rows.map(({ id, name, lineage }) => ({ id, name, depth: lineage.length - caller.lineage.length }));
}
