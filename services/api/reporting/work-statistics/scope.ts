import { and, eq, inArray, or, sql } from "drizzle-orm";
import { type Institution, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { daysOfFilter } from "#contract/common/periods.ts";
import type { Language } from "#contract/common/wording.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { StatisticsFilters } from "#contract/reporting/work-statistics/endpoints.ts";
import { statisticsWords } from "#contract/reporting/work-statistics/values.ts";
import type { Context } from "#platform/http/binding.ts";
import { institutions } from "#schema/identity/accounts.ts";

export type Scope = { institution: Institution; days: { from?: string; to?: string } };

/** Counts roll up the tree, and never across it. */
export async function scopeOf({ db, caller }: Context, filters: StatisticsFilters): Promise<Scope> {
  const [institution] = await db
    .select()
    .from(institutions)
    .where(eq(institutions.id, filters.institutionId ?? caller.institutionId));
  if (!institution?.lineage.includes(caller.institutionId)) throw new Refusal(notice("record.notFound"));
  return { institution, days: daysOfFilter(filters, new Date()) };
}

export function periodName({ days: { from, to } }: Scope, language: Language): string {
  return from ? `${from}～${to}` : statisticsWords.allTime[language];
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
