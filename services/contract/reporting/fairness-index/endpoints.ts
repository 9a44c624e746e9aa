import { z } from "zod";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { QUARTERS } from "#contract/common/periods.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, nothing, optional, pageOf, paging, period, says, whole } from "#contract/fields.ts";
import { INDEXED_COUNTS } from "../measure-counts/values.ts";
import { clauseFilters, countedClauses, countedMeasures } from "../monitoring-dashboard/endpoints.ts";
import { INDEX_PARTS, ORDER_RESULTS } from "./values.ts";

const WEIGHTED = [...INDEX_PARTS, ...FINDING_RISKS] as const;
const COUNTED = ["reviewed", "checked", "orders", "rectified", "onTime", "units", "activeUnits"] as const;

const weights = z.record(z.enum(WEIGHTED), z.number());

export const indexPeriod = z.object({ year: z.number(), quarter: z.literal(QUARTERS).nullable() });

const place = z.object({ code: z.string(), name: z.string() });
export type Place = z.output<typeof place>;

/** The score and its parts are null where too little was checked. */
const result = z.object({
  score: z.number().nullable(),
  parts: z.record(z.enum(INDEX_PARTS), z.number()).nullable(),
  inputs: z.record(z.enum([...COUNTED, ...FINDING_RISKS]), z.number()),
});
export type IndexResult = z.output<typeof result>;

const standing = result.extend({ ...place.shape, rank: z.number().nullable(), hasLevelBeneath: z.boolean() });
export type RegionScore = z.output<typeof standing>;

const ranking = z.object({
  /** From the province down to the region whose parts are ranked. Empty when provinces are. */
  within: z.array(place),
  period: indexPeriod,
  weights,
  /** That region as a whole, with its own level's institutions, which are in none of the rows. */
  whole: result,
  /** Every region directly beneath, the best first. */
  rows: z.array(standing),
});
export type Ranking = z.output<typeof ranking>;

/** Against the period before. Both are null unless it was ranked in both, and a positive one is for the better. */
const change = standing.extend({ scoreChange: z.number().nullable(), rankChange: z.number().nullable() });
export type Change = z.output<typeof change>;

export const rankingChanges = ranking.extend({ rows: z.array(change) });
export type RankingChanges = z.output<typeof rankingChanges>;

/** A region's place among those beside it, of which `ranked` have a score. */
export const regionRank = z.object({ rank: z.number().nullable(), ranked: z.number(), regions: z.number() });
export type RegionRank = z.output<typeof regionRank>;

export const regionIndex = result.extend({
  /** From the province down to the region itself. Empty for the whole country. */
  path: z.array(place),
  period: indexPeriod,
  weights,
  /** In the quarter or year before. */
  previousScore: z.number().nullable(),
});
export type RegionIndex = z.output<typeof regionIndex>;

/** The eight quarters that end with the period, or with today. */
export const indexTrend = z.array(indexPeriod.extend({ score: z.number().nullable(), checked: z.number() }));
export type Trend = z.output<typeof indexTrend>;

/** `region` is a code, names or 全国. Left out, it is the caller's own, or else the least that holds every institution. */
export const indexFilters = z.object({ region: optional(line(100)), ...period });
export type IndexFilters = z.output<typeof indexFilters>;

/** A list behind an input has the `total` that the caller may see, of all that were `counted`. */
const behindInput = regionIndex.pick({ path: true, period: true }).extend({ counted: z.number() });
export type BehindInput = z.output<typeof behindInput>;

const indexedMeasures = countedMeasures.extend(behindInput.shape);
export type IndexedMeasures = z.output<typeof indexedMeasures>;

const indexedClauses = countedClauses.extend(behindInput.shape);
export type IndexedClauses = z.output<typeof indexedClauses>;

const indexedOrders = pageOf(
  z.object({
    id,
    number: z.string(),
    title: z.string(),
    issuerName: z.string(),
    unitName: z.string(),
    dueOn: z.string(),
    result: z.enum(ORDER_RESULTS),
  }),
).extend(behindInput.shape);
export type IndexedOrders = z.output<typeof indexedOrders>;

const indexedUnits = pageOf(
  z.object({ id, name: z.string(), regionNames: z.array(z.string()), isActive: z.boolean() }),
).extend(behindInput.shape);
export type IndexedUnits = z.output<typeof indexedUnits>;

const percent = (least: number): z.ZodType<number, number | string> =>
  z
    .union([z.string(), z.number()], says("index.badWeight"))
    .transform((typed) => String(typed).normalize("NFKC").replace(/[\s%]/g, ""))
    .refine((digits) => /^\d{1,3}$/.test(digits), says("index.badWeight"))
    .transform(Number)
    .refine((value) => value >= least && value <= 100, says(least > 0 ? "index.badRiskWeight" : "index.badWeight"));

/** Both `/home` and `/idxReports` make these calls, so they belong to no one menu entry. */
const ofRegion = { ...signedInJson, access: SUPERVISORS, input: indexFilters } as const;

const ofInput = { ...ofRegion, menu: "/idxReports", input: indexFilters.extend(paging) } as const;

export const fairnessIndexEndpoints = endpoints({
  /** A county has no regions beneath it, so its ranking is the one that it stands in. */
  ranking: { ...ofRegion, path: "gs-index/getExponentSortByYear", output: ranking },
  changes: { ...ofRegion, path: "gs-index/getExponentChangeList", output: rankingChanges },
  rank: { ...ofRegion, path: "gs-index/queryFeRank", output: regionRank },
  ofRegion: { ...ofRegion, path: "gs-index/queryFairCompetition", output: regionIndex },
  trend: { ...ofRegion, path: "gs-index/getExponentTrend", output: indexTrend },
  /** The measures behind one of a region's inputs. */
  documents: {
    ...ofInput,
    path: "gs-index/listIndexedDocument",
    input: indexFilters.extend({ count: z.enum(INDEXED_COUNTS).default("checked"), ...paging }),
    output: indexedMeasures,
  },
  clauses: {
    ...ofInput,
    path: "gs-index/listIndexedClause",
    input: indexFilters.extend({ count: z.enum(INDEXED_COUNTS).default("checked"), ...clauseFilters.shape, ...paging }),
    output: indexedClauses,
  },
  /** The work orders behind its rectification and timeliness. */
  orders: { ...ofInput, path: "gs-index/listIndexedWorkOrder", output: indexedOrders },
  /** The institutions behind its coverage. */
  units: { ...ofInput, path: "gs-index/listIndexedInstitution", output: indexedUnits },
  years: {
    ...ofRegion,
    method: "GET",
    path: "gs-index/v2/getExponentSortFilterYear",
    input: nothing,
    /** This year, and those of the four before it in which a measure in force was reviewed. */
    output: z.array(z.number()),
  },
  /** Without a period it is that of the latest year that ranks enough regions. */
  publicRanking: {
    ...ofRegion,
    access: "public",
    path: "gs-portal/skipValidation/getExponentSortByYear",
    output: ranking,
  },
  weights: {
    ...signedInJson,
    method: "GET",
    access: "root-administrator",
    path: "gs-index/getExponentWeights",
    input: nothing,
    output: z.object({ weights, version: z.number() }),
  },
  setWeights: {
    ...signedInJson,
    once: true,
    access: "root-administrator",
    path: "gs-index/saveExponentWeights",
    input: z.object({
      compliance: percent(0),
      rectification: percent(0),
      timeliness: percent(0),
      coverage: percent(0),
      high: percent(1),
      medium: percent(1),
      low: percent(1),
      /** If someone else has saved since this one, the call is refused on `overwrite`. */
      version: whole(0, 1_000_000_000),
      overwrite: z.boolean().default(false),
    }),
    output: done,
  },
});
