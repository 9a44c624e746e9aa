/** The answers that take more than one sum. */

import { citeStandards } from "#api/common/statutes/index.ts";
import {
  periodAt,
  periodOf,
  quarterOfPeriod,
  sumByFacet,
  sumByQuarter,
  sumByRegion,
} from "#api/reporting/measure-counts/index.ts";
import type { OutputOf } from "#contract/endpoint.ts";
import { addTallies, readIn, type Tally } from "#contract/reporting/measure-counts/values.ts";
import type {
  MeasureCounts,
  monitoringEndpoints,
  Overview,
} from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { findStandard } from "#engine/standards/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { choicesOf, countedRegions, optionOf, partsOfView } from "./places.ts";
import type { View } from "./view.ts";

type Answer<Name extends keyof typeof monitoringEndpoints> = OutputOf<(typeof monitoringEndpoints)[Name]>;

const QUARTERS_IN_TREND = 8;
const MOST_STANDARDS = 6;

export function countsOf(tally: Tally = addTallies([])): Tally & MeasureCounts {
  return { ...tally, read: readIn(tally) };
}

export async function overviewOf(context: Context, view: View): Promise<Overview> {
  const { year, quarter, scope } = view;
  const first = periodOf(scope.from);
  const quarters = [
    ...(await sumByQuarter(context.db, { ...scope, from: quarterOfPeriod(first - (quarter ? 1 : 4)) })),
  ];
  return {
    year,
    quarter,
    regions: (await countedRegions(context, view)).map(optionOf),
    choices: await choicesOf(context, view),
    tally: addTallies(quarters.flatMap(([period, tally]) => (period >= first ? tally : []))),
    previous: addTallies(quarters.flatMap(([period, tally]) => (period < first ? tally : []))),
  };
}

export async function trendOf({ db }: Context, { scope }: View): Promise<Answer<"trend">> {
  const last = Math.min(periodOf(scope.to), periodAt(new Date()));
  const first = last - QUARTERS_IN_TREND + 1;
  const sums = await sumByQuarter(db, { ...scope, from: quarterOfPeriod(first) });
  return Array.from({ length: QUARTERS_IN_TREND }, (_, later) => ({
    ...quarterOfPeriod(first + later),
    ...countsOf(sums.get(first + later)),
  }));
}

export async function analysisOf(context: Context, view: View): Promise<Answer<"analysis">> {
  return { byRegion: await byRegion(context, view), byStandard: await byStandard(context, view) };
}

async function byRegion(context: Context, view: View): Promise<Answer<"analysis">["byRegion"]> {
  const sums = await sumByRegion(context.db, view.scope);
  return (await partsOfView(context, view)).map((part) => {
    const { code } = part.region;
    const own = sums.filter((sum) => (part.isOwnLevel ? sum.regionCode === code : sum.regionLineage.includes(code)));
    return { ...optionOf(part), ...countsOf(addTallies(own.map(({ tally }) => tally))) };
  });
}

async function byStandard({ db }: Context, { scope }: View): Promise<Answer<"analysis">["byStandard"]> {
  const flagged = ({ confirmed, suspected }: Tally): number => confirmed + suspected;
  const most = [...(await sumByFacet(db, scope, "standard"))]
    .filter(([id, tally]) => findStandard(id) && flagged(tally) > 0)
    .toSorted(([aId, a], [bId, b]) => flagged(b) - flagged(a) || b.confirmed - a.confirmed || aId.localeCompare(bId))
    .slice(0, MOST_STANDARDS);
  const cite = await citeStandards(
    db,
    most.map(([id]) => id),
  );
  return most.map(([id, tally]) => ({ ...tally, standard: cite(id) }));
}
