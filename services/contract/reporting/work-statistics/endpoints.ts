import { z } from "zod";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { fileInfo, id, line, moment, optional, pageOf, paging, period } from "#contract/fields.ts";
import { overview } from "../monitoring-dashboard/endpoints.ts";
import { GROUPINGS, NOBODY, WORK_KINDS } from "./values.ts";

const ofSupervisor = { ...signedInJson, access: SUPERVISORS, menu: "/statistics" } as const;

export const statisticsFilters = z.object({
  ...period,
  /** As on the dashboard. Only the work of the institutions that have their seat there is counted. */
  region: optional(line(100)),
  /** This institution and those beneath it. The caller's own if it is left out. */
  institutionId: optional(id),
  /** Narrows the rules' figures to the decisions of those who are now reviewers or administrators. */
  deciders: optional(z.literal("reviewers")),
});
export type StatisticsFilters = z.output<typeof statisticsFilters>;

const idOrNobody = optional(z.union([id, z.literal(NOBODY)]));

/** Which work a row counts. */
const share = z.object({
  institutionId: optional(id),
  /** Without the institutions beneath it. */
  reach: optional(z.literal("own")),
  departmentId: idOrNobody,
  userId: idOrNobody,
});

export const workQuery = statisticsFilters.extend(share.shape).extend({
  kind: z.enum(WORK_KINDS).default("measures"),
  decision: optional(z.enum(["confirmed", "rejected"])),
  /** A rule's id, a source that has no rules, or `any` for all that no person raised. */
  rule: optional(line(100)),
});
export type WorkQuery = z.output<typeof workQuery>;

const work = z.partialRecord(
  z.enum(WORK_KINDS),
  z.object({ count: z.number(), rejected: z.number(), /** The median turnaround. */ days: z.number().nullable() }),
);
/** A kind of which there was none is left out. */
export type Work = z.output<typeof work>;

const workRow = z.object({
  id: z.string(),
  name: z.string(),
  /** For a department or a user. */
  institutionName: z.string().nullable(),
  hasBeneath: z.boolean(),
  share,
  work,
});
export type WorkRow = z.output<typeof workRow>;

const ruleRow = z.object({
  id: z.string(),
  name: z.string(),
  citation: z.string().nullable(),
  confirmed: z.number(),
  rejected: z.number(),
});
export type RuleRow = z.output<typeof ruleRow>;

const workRecord = z.object({
  id: z.string(),
  title: z.string(),
  link: z.string(),
  at: moment,
  days: z.number().nullable(),
  institutionName: z.string(),
  userName: z.string().nullable(),
  finding: z
    .object({ location: z.string(), quote: z.string(), isRejected: z.boolean(), rejection: z.string().nullable() })
    .nullable(),
});
export type WorkRecord = z.output<typeof workRecord>;

export const statisticsEndpoints = endpoints({
  /** The year that the dashboard opens on in this region, and the regions that it offers. */
  opening: {
    ...ofSupervisor,
    path: "gs-statistics/getOpeningView",
    input: statisticsFilters.pick({ region: true }),
    output: overview.pick({ year: true, choices: true }),
  },
  /** The institutions from the caller's own down to the chosen one, and those directly beneath that. */
  institutions: {
    ...ofSupervisor,
    path: "gs-statistics/listInstitutions",
    input: statisticsFilters,
    output: z.array(z.object({ id: z.string(), name: z.string(), depth: z.number() })),
  },
  work: {
    ...ofSupervisor,
    path: "gs-statistics/getWorkPage",
    input: statisticsFilters.extend({ by: z.enum(GROUPINGS).default("institution"), ...paging }),
    output: pageOf(workRow).extend({ all: work }),
  },
  rules: {
    ...ofSupervisor,
    path: "gs-statistics/listRuleRejections",
    input: statisticsFilters,
    output: z.array(ruleRow),
  },
  records: {
    ...ofSupervisor,
    path: "gs-statistics/getDetailPage",
    input: workQuery.extend(paging),
    /** `total` is what the caller may see of `counted`. `subject` names the institution, whatever narrows it, and the period. */
    output: pageOf(workRecord).extend({ counted: z.number(), subject: z.array(z.string()) }),
  },
  export: {
    ...ofSupervisor,
    method: "GET",
    kind: "download",
    path: "gs-statistics/export",
    input: statisticsFilters,
    output: fileInfo,
  },
});
