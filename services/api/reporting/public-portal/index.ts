/** What anyone may see of the work: totals, and nothing that names a document, an office or a person. */

import { type Region, resolveRegion } from "#api/common/regions/index.ts";
import { periodAt, quarterOfPeriod, quartersOf, type Scope, sumFigures } from "#api/reporting/measure-counts/index.ts";
import { api } from "#contract/index.ts";
import { WHOLE_COUNTRY } from "#contract/reporting/fairness-index/values.ts";
import { readIn } from "#contract/reporting/measure-counts/values.ts";
import type { PortalCounts } from "#contract/reporting/public-portal/endpoints.ts";
import type { Area } from "#platform/area.ts";
import type { Database } from "#platform/database/index.ts";
import { handlePublic } from "#platform/http/binding.ts";
import { recentActivity } from "./activity.ts";
import { countVisit, sumVisits } from "./visits.ts";
import { wordCloud } from "./word-cloud.ts";

export const publicPortalArea: Area = {
  handlers: [
    handlePublic(api.portal.counts, async ({ region: typed }, { db }) => {
      const region = await regionOf(db, typed);
      const { year } = quarterOfPeriod(periodAt(new Date()));
      return {
        region: region?.names.join("/") ?? null,
        total: await totalsOf(db, scopeOf(region)),
        year,
        thisYear: await totalsOf(db, { ...scopeOf(region), ...quartersOf(year) }),
      };
    }),

    handlePublic(api.portal.terms, async ({ region }, { db }) => wordCloud(db, scopeOf(await regionOf(db, region)))),

    handlePublic(api.portal.activity, async ({ region }, { db }) =>
      recentActivity(db, (await regionOf(db, region))?.code, new Date()),
    ),

    handlePublic(api.portal.visits, (_, { db }) => sumVisits(db, new Date())),
    handlePublic(api.portal.countVisit, (_, { db }) => countVisit(db, new Date())),
  ],
};

async function regionOf(db: Database, typed: string | undefined): Promise<Region | undefined> {
  return typed && typed !== WHOLE_COUNTRY ? resolveRegion(db, typed, "region") : undefined;
}

function scopeOf(region: Region | undefined): Scope {
  return { regions: region && [region] };
}

/** Problems count as in the index, so that no unit is shown up for what it caught itself. */
async function totalsOf(db: Database, scope: Scope): Promise<PortalCounts["total"]> {
  const tally = await sumFigures(db, scope);
  return { reviewed: readIn(tally), inForce: tally.inForceReviewed, checked: tally.checked, confirmed: tally.faulted };
}
