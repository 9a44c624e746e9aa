/** What a call is about: the caller's institution and those beneath, in the regions and the period asked for. */

import { pathOfChoice, type RegionChoice, resolveRegionChoice } from "#api/common/regions/index.ts";
import { givenRegions, regionsOfUser } from "#api/identity/accounts/index.ts";
import {
  periodAt,
  quarterOfPeriod,
  quartersOf,
  type Scope,
  type YearQuarter,
} from "#api/reporting/measure-counts/index.ts";
import type { Quarter } from "#contract/common/periods.ts";
import { regionLabel } from "#contract/common/regions/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import type { MonitoringFilters } from "#contract/reporting/monitoring-dashboard/endpoints.ts";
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
  const { db, caller } = context;
  // Without regions of their own a user has their institution's, which already holds every institution beneath.
  const given = await givenRegions(db, caller.userId);
  if (given.length > 0 && given.every(({ isOwnLevel }) => isOwnLevel)) throw new Refusal(notice("access.denied"));
  const chosen = filters.region ? await chooseRegion(context, filters.region) : undefined;
  const counted = chosen ? [chosen] : given;
  const regions = counted.map(({ region, isOwnLevel }) => ({ code: region.code, isOwnLevel }));
  const { year = quarterOfPeriod(periodAt(new Date())).year, quarter = null } = filters;
  return {
    year,
    quarter,
    chosen,
    scope: {
      institutionId: caller.institutionId,
      ...(counted.length > 0 && { regions }),
      ...quartersOf(year, quarter),
    },
  };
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
