/** Work done, by institution, department or user. Those who did none have a row too. */

import { getTableColumns, type SQL, sql } from "drizzle-orm";
import { type Institution, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { inRegions } from "#api/reporting/measure-counts/index.ts";
import { type Language, word } from "#contract/common/wording.ts";
import type { StatisticsFilters, Work, WorkRow } from "#contract/reporting/work-statistics/endpoints.ts";
import { type Grouping, NOBODY, statisticsWords, WORK_KINDS } from "#contract/reporting/work-statistics/values.ts";
import type { Database } from "#platform/database/index.ts";
import { countWhere, isAnyOf, type Page, type Paging, rowsToSkip } from "#platform/database/lists.ts";
import type { Context } from "#platform/http/binding.ts";
import { departments, institutions, users } from "#schema/identity/accounts.ts";
import { type Scope, scopeOf } from "./scope.ts";
import { workIn } from "./work.ts";

/** An institution's work, or that of one department or user in it. */
type Group = { placeId: string; partId: string | null; work: Work };
type Groups = Map<string, Group>;

export async function pageOfWork(
  context: Context,
  query: StatisticsFilters & Paging & { by: Grouping },
): Promise<Page<WorkRow> & { all: Work }> {
  const { rows, all } = await workTable(context, await scopeOf(context, query), query.by);
  return { all, total: rows.length, records: rows.slice(rowsToSkip(query), rowsToSkip(query) + query.pageSize) };
}

export async function workTable(
  { db, client }: Context,
  scope: Scope,
  by: Grouping,
): Promise<{ rows: WorkRow[]; all: Work }> {
  const { groups, all } = await countWork(db, scope, by);
  const places = await db
    .select({
      ...getTableColumns(institutions),
      isInRegion: sql<boolean | null>`${inRegions(institutions.regionCode, scope.regions) ?? sql`true`}`,
    })
    .from(institutions)
    .where(isAtOrBeneath(institutions.id, scope.institution.id))
    .orderBy(sql`cardinality(${institutions.lineage})`, institutions.regionCode, institutions.name);
  const seated = places.filter(({ isInRegion }) => isInRegion);
  const leadingThere = new Set(seated.flatMap(({ lineage }) => lineage));
  const rows =
    by === "institution"
      ? institutionRows(
          scope.institution,
          places.filter(({ id }) => leadingThere.has(id)),
          groups,
          client.language,
        )
      : await partRows(db, by, seated, groups, client.language);
  return { rows, all };
}

async function countWork(db: Database, scope: Scope, by: Grouping): Promise<{ groups: Groups; all: Work }> {
  const { id, lineage } = scope.institution;
  const keys: Record<Grouping, SQL> = {
    institution: sql`coalesce(lineage[${lineage.length + 1}::int], ${id}::uuid) as place_id, null::uuid as part_id`,
    department: sql`institution_id as place_id, department_id as part_id`,
    user: sql`institution_id as place_id, user_id as part_id`,
  };
  const groups: Groups = new Map();
  const all: Work = {};
  for (const kind of WORK_KINDS) {
    const rows = await db
      .select({
        placeId: sql<string | null>`place_id`,
        partId: sql<string | null>`part_id`,
        count: sql`count(*)`.mapWith(Number),
        rejected: countWhere(sql`is_rejected`),
        days: sql<number | null>`percentile_cont(0.5) within group (order by days)`,
      })
      .from(sql`(select ${keys[by]}, is_rejected, days from ${workIn(scope, kind)}) keyed`)
      .groupBy(sql`grouping sets ((place_id, part_id), ())`);
    for (const { placeId, partId, ...amount } of rows.filter(({ count }) => count > 0))
      (placeId ? groupAt(groups, placeId, partId).work : all)[kind] = amount;
  }
  return { groups, all };
}

function groupAt(groups: Groups, placeId: string, partId: string | null): Group {
  const key = `${placeId} ${partId}`;
  const group = groups.get(key) ?? { placeId, partId, work: {} };
  groups.set(key, group);
  return group;
}

/** The institution by itself, and each one directly beneath it with all that are beneath that. */
function institutionRows(top: Institution, places: Institution[], groups: Groups, language: Language): WorkRow[] {
  const parents = new Set(places.map(({ parentId }) => parentId));
  return places
    .filter(({ id, parentId }) => id === top.id || parentId === top.id)
    .map(({ id, name }) => ({
      id,
      name: id === top.id && parents.has(id) ? word(statisticsWords.ownLevel, language, { name }) : name,
      institutionName: null,
      hasBeneath: id !== top.id && parents.has(id),
      share: { institutionId: id, reach: id === top.id ? "own" : undefined },
      work: groupAt(groups, id, null).work,
    }));
}

/** The busiest first. */
async function partRows(
  db: Database,
  by: "department" | "user",
  places: Institution[],
  groups: Groups,
  language: Language,
): Promise<WorkRow[]> {
  const placeNames = new Map(places.map(({ id, name }) => [id, name]));
  const placeIds = [...placeNames.keys()];
  const workerIds = [...groups.values()].flatMap(({ partId }) => partId ?? []);
  const parts =
    by === "department"
      ? await db
          .select({ id: departments.id, name: departments.name, at: departments.institutionId, isListed: sql`true` })
          .from(departments)
          .where(isAnyOf(departments.institutionId, placeIds))
      : await db
          .select({
            id: users.id,
            name: users.displayName,
            at: users.institutionId,
            isListed: sql<boolean>`not ${users.isDisabled} and ${users.power} is null`,
          })
          .from(users)
          .where(sql`${isAnyOf(users.institutionId, placeIds)} or ${isAnyOf(users.id, workerIds)}`);
  for (const { id, at, isListed } of parts) if (isListed && placeNames.has(at)) groupAt(groups, at, id);

  const names = new Map<string | null, string>(parts.map(({ id, name }) => [id, name]));
  const unnamed = statisticsWords[by === "department" ? "noDepartment" : "noUser"][language];
  const volumeOf = ({ work }: WorkRow): number => Object.values(work).reduce((sum, { count }) => sum + count, 0);
  return Array.from(
    groups,
    ([id, { placeId, partId, work }]): WorkRow => ({
      id,
      name: names.get(partId) ?? unnamed,
      institutionName: placeNames.get(placeId) ?? null,
      hasBeneath: false,
      share: { institutionId: placeId, reach: "own", [`${by}Id`]: partId ?? NOBODY },
      work,
    }),
  ).toSorted((a, b) => volumeOf(b) - volumeOf(a) || a.id.localeCompare(b.id));
}
