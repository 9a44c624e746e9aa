import { z } from "zod";
import { ACTIVITY_KINDS } from "#contract/common/news/values.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, line, moment, nothing, optional } from "#contract/fields.ts";

/**
 * `reviewed` is every measure that was read. The others are the index's inputs: measures in force that were read
 * whole, those that a supervisor checked, and those of them in which it confirmed a problem.
 */
const totals = z.record(z.enum(["reviewed", "inForce", "checked", "confirmed"]), z.number());

const counts = z.object({
  /** Such as 浙江省/杭州市. Null for everywhere. */
  region: z.string().nullable(),
  total: totals,
  year: z.number(),
  thisYear: totals,
});
export type PortalCounts = z.output<typeof counts>;

/** `region` is a name, and empty for an institution that has none. */
const activity = z.object({ region: z.string(), kind: z.enum(ACTIVITY_KINDS), at: moment });
export type Activity = z.output<typeof activity>;

/** A term from the product's own vocabulary, and how many of the problems that supervisors confirmed come under it. */
const term = z.object({ name: z.string(), nameEn: z.string(), count: z.number() });
export type Term = z.output<typeof term>;

const visits = z.object({ today: z.number(), last30Days: z.number(), total: z.number() });
export type Visits = z.output<typeof visits>;

const open = { ...signedInJson, access: "public" } as const;

/** `region` is a code or names, and takes in the regions beneath. Left out, or as 全国, it is everywhere. */
const ofRegion = { ...open, input: z.object({ region: optional(line(100)) }) } as const;

export const portalEndpoints = endpoints({
  counts: { ...ofRegion, path: "gs-portal/skipValidation/getPortalDocCount", output: counts },
  activity: { ...ofRegion, path: "gsUserOperationRecord/skipValidation/queryLastData", output: z.array(activity) },
  terms: {
    ...ofRegion,
    method: "GET",
    path: "gsUserOperationRecord/skipValidation/queyWordCloud",
    /** The commonest first. */
    output: z.array(term),
  },
  visits: { ...open, path: "gsRandomVisits/skipValidation/getLastRandomVisits", input: nothing, output: visits },
  countVisit: { ...open, path: "gsRandomVisits/skipValidation/save", input: nothing, output: done },
});
