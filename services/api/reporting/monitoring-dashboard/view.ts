/** What a call is about: the caller's institution and those beneath, in the regions and the period asked for. */

import { pathOfChoice, type RegionChoice, resolveRegionChoice } from "#api/common/regions/index.ts";
import { givenRegions, regionsOfUser } from "#api/identity/accounts/index.ts";
import {
  latestWithEnough,
  periodAt,
  quarterOfPeriod,
  quartersOf,
  type Scope,
  sumByQuarter,
  type YearQuarter,
} from "#api/reporting/measure-counts/index.ts";
import { type Quarter, recentYears } from "#contract/common/periods.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { addTallies, readIn } from "#contract/reporting/measure-counts/values.ts";
import type { MonitoringFilters } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import type { Database } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { oncePerPage } from "#platform/http/per-page.ts";

export type View = {
  year: number;
  quarter: Quarter | null;
  chosen: RegionChoice | undefined;
  scope: Scope & { institutionId: string; from: YearQuarter; to: YearQuarter };
};

/** The dashboard asks nine times with the same filters. */
export const viewOf: (context: Context, filters: MonitoringFilters) => Promise<View> = oncePerPage(readView);

async function readView(context: Context, filters: MonitoringFilters): Promise<View> {
  const { chosen, scope } = await monitoredBy(context, filters.region);
  const { quarter = null } = filters;
  const year = filters.year ?? (quarter ? currentYear() : await openingYear(context.db, scope));
  return { year, quarter, chosen, scope: { ...scope, ...quartersOf(year, quarter) } };
}

export type Place = { chosen: RegionChoice | undefined; scope: Scope & { institutionId: string } };

/** Somebody whose regions are all own levels monitors nothing. */
export async function monitoredBy(context: Context, region?: string): Promise<Place> {
  const given = await givenRegions(context.db, context.caller.userId);
  if (given.length > 0 && given.every(({ isOwnLevel }) => isOwnLevel)) throw new Refusal(notice("access.denied"));
  return placeOf(context, region);
}

export async function placeOf(context: Context, region?: string): Promise<Place> {
  const { db, caller } = context;
  const chosen = region ? await chooseRegion(context, region) : undefined;
  // Without regions of their own a user has their institution's, which already holds every institution beneath.
  const counted = chosen ? [chosen] : await givenRegions(db, caller.userId);
  const regions = counted.map(({ region, isOwnLevel }) => ({ code: region.code, isOwnLevel }));
  return { chosen, scope: { institutionId: caller.institutionId, ...(counted.length > 0 && { regions }) } };
}

/** A new year is opened on once it has more than this share of the measures that the one before it analysed. */
const ENOUGH_MEASURES = 1 / 4;

function currentYear(): number {
  return quarterOfPeriod(periodAt(new Date())).year;
}

export async function openingYear(db: Database, scope: Scope): Promise<number> {
  const years = recentYears(new Date());
  const sums = [...(await sumByQuarter(db, { ...scope, from: { year: Math.min(...years), quarter: 1 } }))];
  const analysedIn = (year: number): number =>
    readIn(addTallies(sums.flatMap(([period, tally]) => (quarterOfPeriod(period).year === year ? tally : []))));
  return (await latestWithEnough(years, ENOUGH_MEASURES, analysedIn)) ?? currentYear();
}

/** A wider region is refused too: the caller's part of it would pass for the whole. */
async function chooseRegion({ db, caller }: Context, text: string): Promise<RegionChoice> {
  const chosen = await resolveRegionChoice(db, text, "region");
  const monitored = await regionsOfUser(db, caller);
  if (monitored.length === 0 || monitored.some((each) => holds(each, chosen))) return chosen;
  throw Refusal.ofField("region", notice("monitoring.regionOutside", { region: regionLabel(pathOfChoice(chosen)) }));
}

export function holds(outer: RegionChoice, inner: RegionChoice): boolean {
  return outer.isOwnLevel
    ? inner.isOwnLevel && inner.region.code === outer.region.code
    : inner.region.lineage.includes(outer.region.code);
}
