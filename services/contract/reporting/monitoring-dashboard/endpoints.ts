import { z } from "zod";
import { CATEGORIES, DECISIONS, FINDING_RISKS } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import { GOVERNMENT_LEVELS, SUPERVISORS } from "#contract/common/people.ts";
import { QUARTERS } from "#contract/common/periods.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { id, line, moment, optional, pageOf, paging, period, whole } from "#contract/fields.ts";
import { libraryCase } from "#contract/knowledge/library/case-endpoints.ts";
import { MEASURE_RISKS, STAGES } from "#contract/review/documents/values.ts";
import { CLAUSE_KINDS, COUNTS, LISTED_COUNTS, MEASURE_SOURCES, MEASURE_STATES } from "../measure-counts/values.ts";

/**
 * `region` is a code or names, with 本级 for an own level. Left out, it is all that the caller monitors. Without a
 * period it is the latest year that has enough.
 */
export const monitoringFilters = z.object({ region: optional(line(100)), ...period });
export type MonitoringFilters = z.output<typeof monitoringFilters>;

/** The measures behind one number: those in `count`, under each key that is given. */
export const countedFilters = monitoringFilters.extend({
  count: z.enum(LISTED_COUNTS).default("measures"),
  risk: optional(z.enum(MEASURE_RISKS)),
  industry: optional(z.enum(INDUSTRIES)),
  source: optional(z.enum(MEASURE_SOURCES)),
  level: optional(whole(1, 4).pipe(z.literal(GOVERNMENT_LEVELS))),
  category: optional(z.enum(CATEGORIES)),
  standard: optional(line(40)),
  findingRisk: optional(z.enum(FINDING_RISKS)),
});
export type CountedFilters = z.output<typeof countedFilters>;

/** Narrows a list of clauses to one measure, or to another kind than the one that its count rests on. */
export const clauseFilters = z.object({ measureId: optional(id), clauses: optional(z.enum(CLAUSE_KINDS)) });
export type ClauseFilters = z.output<typeof clauseFilters>;

/** `value` is what a `region` filter takes. */
const regionOption = z.object({ value: z.string(), name: z.string(), isOwnLevel: z.boolean() });
export type RegionOption = z.output<typeof regionOption>;

const tally = z.record(z.enum(COUNTS), z.number());

export const overview = z.object({
  year: z.number(),
  quarter: z.literal(QUARTERS).nullable(),
  /** What is counted: the chosen region, or else the caller's own. Empty if no region bounds it. */
  regions: z.array(regionOption),
  /** Where else the caller can look: the way down to here, and the next level beneath. `depth` starts at 0. */
  choices: z.array(regionOption.extend({ depth: z.number() })),
  tally,
  /** In the quarter or year before. */
  previous: tally,
});
export type Overview = z.output<typeof overview>;

/** Measures that were read, whole or in part. `confirmed` and `suspected` are among them, and never overlap. */
const measureCounts = z.object({ read: z.number(), confirmed: z.number(), suspected: z.number() });
export type MeasureCounts = z.output<typeof measureCounts>;

/** The first two count measures, by these findings alone. */
const findingCounts = z.object({
  confirmed: z.number(),
  suspected: z.number(),
  confirmedFindings: z.number(),
  suspectedFindings: z.number(),
  rejectedFindings: z.number(),
});

const countedMeasure = z.object({
  /** The version that stands for the measure. */
  id,
  measureId: id,
  /** Some of what is counted lies on a copy, an earlier version or a work order, which that version's page omits. */
  isDecidedElsewhere: z.boolean(),
  title: z.string(),
  number: z.string().nullable(),
  unit: z.string(),
  receivedAt: moment,
  stage: z.enum(STAGES),
  state: z.enum(MEASURE_STATES),
  risk: z.enum(MEASURE_RISKS).nullable(),
  /** Only those under the list's category, standard or risk of findings, if it has one. */
  findings: z.record(z.enum(DECISIONS), z.number()),
  /** The findings that an institution above confirmed while it was in force. */
  faults: z.number(),
});
export type CountedMeasure = z.output<typeof countedMeasure>;

/** `total` is how many the caller may see, out of the `counted`. */
export const countedMeasures = pageOf(countedMeasure).extend({ counted: z.number() });
export type CountedMeasures = z.output<typeof countedMeasures>;

const countedClause = z.object({
  id: z.string(),
  title: z.string(),
  unit: z.string(),
  location: z.string(),
  quote: z.string(),
  citation: z.string(),
  risk: z.enum(FINDING_RISKS),
  decision: z.enum(DECISIONS),
  /** The institution whose decision counts. */
  decidedBy: z.string().nullable(),
  /** The evidence, as far as the caller may open it. */
  finding: z.object({ id, documentId: id, part: z.number() }).nullable(),
  orderId: id.nullable(),
});
export type CountedClause = z.output<typeof countedClause>;

export const countedClauses = pageOf(countedClause).extend({ counted: z.number() });
export type CountedClauses = z.output<typeof countedClauses>;

const behindCount = {
  ...overview.pick({ year: true, quarter: true, regions: true }).shape,
  standard: standard.nullable(),
};

const onHome = { ...signedInJson, access: SUPERVISORS, menu: "/home", input: monitoringFilters } as const;

/** Each counts the caller's institution and those beneath it, within the caller's regions. */
export const monitoringEndpoints = endpoints({
  overview: { ...onHome, path: "gs-index/v2/suspectedViolation", output: overview },
  /** The eight quarters that end with the period, or with today. */
  trend: {
    ...onHome,
    path: "gs-index/getIllDocCountLineChart",
    output: z.array(measureCounts.extend({ year: z.number(), quarter: z.literal(QUARTERS) })),
  },
  byCategory: {
    ...onHome,
    path: "gs-index/getGroupByProblemType",
    output: z.array(findingCounts.extend({ key: z.enum(CATEGORIES) })),
  },
  byRisk: {
    ...onHome,
    path: "gs-index/riskLevelDistribution",
    output: z.array(measureCounts.extend({ key: z.enum(MEASURE_RISKS) })),
  },
  byFindingRisk: {
    ...onHome,
    method: "GET",
    path: "gs-index/v2/queryFairIllRisk",
    output: z.array(findingCounts.extend({ key: z.enum(FINDING_RISKS) })),
  },
  byIndustry: {
    ...onHome,
    method: "GET",
    path: "gs-index/getIllDocByIndustryType",
    output: z.array(measureCounts.extend({ key: z.enum(INDUSTRIES) })),
  },
  sources: {
    ...onHome,
    path: "gs-index/fileSource",
    output: z.object({
      bySource: z.array(measureCounts.extend({ key: z.enum(MEASURE_SOURCES) })),
      byLevel: z.array(measureCounts.extend({ key: z.literal(GOVERNMENT_LEVELS) })),
    }),
  },
  analysis: {
    ...onHome,
    path: "gs-index/violationAnalysis",
    output: z.object({
      /** The next level of regions, as far as they have institutions. */
      byRegion: z.array(measureCounts.extend(regionOption.shape)),
      /** The standards that the most measures breach or are suspected to. */
      byStandard: z.array(findingCounts.extend({ standard })),
    }),
  },
  /** The latest that were saved from these measures and that the caller may see, and then teaching cases. */
  classicCases: { ...onHome, method: "GET", path: "gs-index/v2/queryClassicCase", output: z.array(libraryCase) },
  documents: {
    ...onHome,
    path: "gs-index/listCountedDocument",
    input: countedFilters.extend(paging),
    output: countedMeasures.extend(behindCount),
  },
  clauses: {
    ...onHome,
    path: "gs-index/listCountedClause",
    input: countedFilters.extend({ ...clauseFilters.shape, ...paging }),
    output: countedClauses.extend(behindCount),
  },
});
