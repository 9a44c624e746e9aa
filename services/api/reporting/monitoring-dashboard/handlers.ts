import { isNotNull, or } from "drizzle-orm";
import { citeStandards } from "#api/common/statutes/index.ts";
import { listCases } from "#api/knowledge/library/index.ts";
import { isOfMeasureIn, listClauses, listMeasures, sumByFacet } from "#api/reporting/measure-counts/index.ts";
import { CATEGORIES, FINDING_RISKS } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import { GOVERNMENT_LEVELS } from "#contract/common/people.ts";
import type { CitedStandard } from "#contract/common/statutes/endpoints.ts";
import { api } from "#contract/index.ts";
import type { LibraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Facet, MEASURE_SOURCES, type Tally } from "#contract/reporting/measure-counts/values.ts";
import type {
  CountedFilters,
  MeasureCounts,
  MonitoringFilters,
  RegionOption,
} from "#contract/reporting/monitoring-dashboard/endpoints.ts";
import { MEASURE_RISKS } from "#contract/review/documents/values.ts";
import { findStandard } from "#engine/standards/index.ts";
import { type Binding, type Context, handle } from "#platform/http/binding.ts";
import { cases } from "#schema/knowledge/library-cases.ts";
import { analysisOf, countsOf, overviewOf, trendOf } from "./analysis.ts";
import { countedRegions, optionOf } from "./places.ts";
import { type View, viewOf } from "./view.ts";

const { monitoring } = api;
const CLASSIC_CASES = 3;

type Answering<Answer> = (context: Context, view: View) => Promise<Answer>;

function inView<Answer>(answer: Answering<Answer>): (filters: MonitoringFilters, context: Context) => Promise<Answer> {
  return async (filters, context) => answer(context, await viewOf(context, filters));
}

/** A row for every key, so that a zero is stated and not left out. */
function splitBy<Key>(facet: Facet, keys: readonly Key[]): Answering<(Tally & MeasureCounts & { key: Key })[]> {
  return async ({ db }, { scope }) => {
    const sums = await sumByFacet(db, scope, facet);
    return keys.map((key) => ({ key, ...countsOf(sums.get(String(key))) }));
  };
}

async function classicCases({ db, caller }: Context, { scope }: View): Promise<LibraryCase[]> {
  if (!caller.menu.includes("/search")) return [];
  const isFitting = or(isNotNull(cases.teachingKey), isOfMeasureIn(cases.documentId, scope));
  return (await listCases(db, caller, isFitting, { pageNum: 1, pageSize: CLASSIC_CASES })).records;
}

type Behind = Pick<View, "scope" | "year" | "quarter"> & { regions: RegionOption[]; standard: CitedStandard | null };

/** The scope of the list behind a number, and what its heading names. */
async function behind(context: Context, which: CountedFilters): Promise<Behind> {
  const { standard } = which;
  const view = await viewOf(context, which);
  if (standard && !findStandard(standard)) throw Refusal.ofField("standard", notice("form.invalid"));
  return {
    ...view,
    regions: (await countedRegions(context, view)).map(optionOf),
    standard: standard ? (await citeStandards(context.db, [standard]))(standard) : null,
  };
}

export const handlers: Binding[] = [
  handle(monitoring.overview, inView(overviewOf)),
  handle(monitoring.trend, inView(trendOf)),
  handle(monitoring.byCategory, inView(splitBy("category", CATEGORIES))),
  handle(monitoring.byRisk, inView(splitBy("risk", MEASURE_RISKS))),
  handle(monitoring.byFindingRisk, inView(splitBy("findingRisk", FINDING_RISKS))),
  handle(monitoring.byIndustry, inView(splitBy("industry", INDUSTRIES))),
  handle(
    monitoring.sources,
    inView(async (context, view) => ({
      bySource: await splitBy("source", MEASURE_SOURCES)(context, view),
      byLevel: await splitBy("level", GOVERNMENT_LEVELS)(context, view),
    })),
  ),
  handle(monitoring.analysis, inView(analysisOf)),
  handle(monitoring.classicCases, inView(classicCases)),
  handle(monitoring.documents, async (which, context) => {
    const { scope, ...heading } = await behind(context, which);
    return { ...heading, ...(await listMeasures(context.db, context.caller, scope, which)) };
  }),
  handle(monitoring.clauses, async (which, context) => {
    const { scope, ...heading } = await behind(context, which);
    return { ...heading, ...(await listClauses(context.db, context.caller, scope, which)) };
  }),
];
