/** What a year's report counts: all that the dashboard and the statistics show its owner, over any run of days. */
import { and, eq, sql } from "drizzle-orm";
import type { RegionChoice } from "#api/common/regions/index.ts";
import { getInstitution, isAtOrBeneath } from "#api/identity/accounts/index.ts";
import { confirmedFindingIds, type DayScope, sumDays } from "#api/reporting/measure-counts/index.ts";
import { countedRegions, monitoredBy, partsOfView } from "#api/reporting/monitoring-dashboard/index.ts";
import { visibleTo } from "#api/review/documents/index.ts";
import { officialDate } from "#contract/common/calendar.ts";
import { CATEGORIES } from "#contract/common/findings.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { addTallies, readIn, type Tally } from "#contract/reporting/measure-counts/values.ts";
import type { PlaceRow } from "#contract/reporting/reports/endpoints.ts";
import { mayCountYear, type Period, yearBefore } from "#contract/reporting/reports/values.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { regions } from "#schema/common/regions.ts";
import { institutions } from "#schema/identity/accounts.ts";
import { findings } from "#schema/review/documents.ts";
import { countYear, wasIssuedIn } from "./annual-counts.ts";
import { countStates } from "./rectification.ts";
import type { Source } from "./sources.ts";

export async function annualSource(context: Context, days: Period): Promise<Source> {
  const { db, caller } = context;
  if (!mayCountYear(caller)) throw new Refusal(notice("access.denied"));
  const place = await monitoredBy(context);
  const institution = await getInstitution(db, caller.institutionId);
  const scope = { ...place.scope, institution, days };
  const earlier = { ...scope, days: yearBefore(days) };
  const [now, before] = [await sumDays(db, scope), await sumDays(db, earlier)];
  const tally = addTallies([...now.byInstitution.values()]);

  const seats = await seatsIn(db, scope);
  const rowsOf = (groups: Map<string, string>, keyOf: (seat: Seat) => string): PlaceRow[] => {
    const members = new Map<string, string[]>(Array.from(groups.keys(), (key) => [key, []]));
    for (const seat of seats) members.get(keyOf(seat))?.push(seat.id);
    return Array.from(groups, ([key, name]) => {
      const sumOf = (sums: Map<string, Tally>): Tally =>
        addTallies((members.get(key) ?? []).flatMap((id) => sums.get(id) ?? []));
      const own = sumOf(now.byInstitution);
      const { confirmed, suspected, checked } = own;
      return {
        name,
        read: readIn(own),
        readBefore: readIn(sumOf(before.byInstitution)),
        confirmed,
        suspected,
        checked,
      };
    });
  };
  const children = seats.filter(({ parentId }) => parentId === institution.id);
  const ownName = children.length > 0 ? `${institution.name}（本级）` : institution.name;
  const units = new Map([[institution.id, ownName], ...children.map(({ id, name }) => [id, name] as const)]);
  const parts = await partsOfView(context, place);
  const areas = new Map([...parts.map((part) => [part.region.code, nameOf(part)] as const), ["", "其他地区"]]);
  const within = scope.regions ? `在${(await countedRegions(context, place)).map(nameOf).join("、")}范围内` : "";

  return {
    scope: `本报告统计${institution.name}及其下级机构${within}自${officialDate(days.from)}至${officialDate(days.to)}在本系统中记录的工作。一件政策措施连同各修改稿计为一件，按首次收到的日期计入。`,
    figures: {
      counts: {
        received: tally.measures,
        reviewed: tally.reviewed,
        partial: tally.partial,
        failed: tally.failed,
        duplicate: 0,
        waiting: tally.pending,
      },
      findings: {
        suspected: tally.suspectedFindings,
        confirmed: tally.confirmedFindings,
        rejected: tally.rejectedFindings,
      },
      findingsOutside: 0,
      confirmedDocuments: tally.confirmed,
      suspectedDocuments: tally.suspected,
      byCategory: CATEGORIES.map((key) => ({ key, ...(now.byCategory.get(key) ?? addTallies([])) })),
      byIndustry: [],
      byRisk: [],
      orders: { ...(await countStates(db, wasIssuedIn(scope))), documentsWithout: 0 },
      annual: {
        now: await countYear(db, scope, tally),
        before: await countYear(db, earlier, addTallies([...before.byInstitution.values()])),
        byUnit: rowsOf(units, ({ lineage }) => lineage[institution.lineage.length] ?? institution.id),
        byRegion:
          parts.length > 1 ? rowsOf(areas, (seat) => parts.find((part) => liesIn(seat, part))?.region.code ?? "") : [],
      },
    },
    confirmed: and(
      visibleTo(caller),
      eq(findings.decision, "confirmed"),
      sql`${findings.id} in ${confirmedFindingIds(scope)}`,
    ),
  };
}

type Seat = { id: string; name: string; parentId: string | null; lineage: string[]; regionLineage: string[] | null };

function seatsIn(db: Database, { institutionId }: DayScope): Promise<Seat[]> {
  const { id, name, parentId, lineage, regionCode } = institutions;
  return db
    .select({ id, name, parentId, lineage, regionLineage: regions.lineage })
    .from(institutions)
    .leftJoin(regions, eq(regions.code, regionCode))
    .where(isAtOrBeneath(id, institutionId))
    .orderBy(regionCode, name, id);
}

function liesIn({ regionLineage }: Seat, { region, isOwnLevel }: RegionChoice): boolean {
  return isOwnLevel ? regionLineage?.at(-1) === region.code : (regionLineage ?? []).includes(region.code);
}

function nameOf({ region, isOwnLevel }: RegionChoice): string {
  return isOwnLevel ? `${region.name}本级` : region.name;
}
