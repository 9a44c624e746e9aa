import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { CATEGORIES, DECISIONS, FINDING_RISKS } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import {
  day,
  done,
  id,
  line,
  moment,
  noticeShape,
  optional,
  pageOf,
  paging,
  prose,
  says,
  whole,
} from "#contract/fields.ts";
import { decisionFields, rejectionHasReason } from "#contract/review/documents/endpoints.ts";
import { LONGEST_NOTE, STAGES } from "#contract/review/documents/values.ts";
import { DOCUMENT_TYPES } from "#contract/review/particulars/values.ts";
import {
  INDUSTRY_SOURCES,
  ITEM_STATES,
  LONGEST_WATCH_WORD,
  MAX_SAMPLE_SIZE,
  MAX_TASK_REGIONS,
  MAX_WATCH_WORDS,
  TASK_RISKS,
  TASK_STATUSES,
} from "./values.ts";

const taskJson = { ...signedInJson, access: SUPERVISORS, menu: "/stock" } as const;

const documentType = z.literal(DOCUMENT_TYPES);
const byDecision = z.record(z.enum(DECISIONS), z.number());
const named = z.object({ id, name: z.string() });

/** `received` is the sum of the others. */
const counts = z.record(z.enum(["received", ...ITEM_STATES]), z.number());
export type TaskCounts = z.output<typeof counts>;

const scope = z.object({
  regions: z.array(z.string()),
  periodFrom: z.string().nullable(),
  periodTo: z.string().nullable(),
  documentTypes: z.array(documentType),
});
export type TaskScope = z.output<typeof scope>;

const taskSummary = scope.extend({
  id,
  name: z.string(),
  status: z.enum(TASK_STATUSES),
  ownerName: z.string(),
  createdAt: moment,
  counts,
  /** False for a colleague who was only assigned some documents. Every figure then covers those alone. */
  canManage: z.boolean(),
});
export type TaskSummary = z.output<typeof taskSummary>;

const taskRecord = taskSummary.extend({
  note: z.string(),
  categories: z.array(z.enum(CATEGORIES)),
  watchWords: z.array(z.string()),
  version: z.number(),
  finishedAt: moment.nullable(),
  samples: z.array(
    z.object({
      id,
      seed: z.string(),
      population: z.number(),
      size: z.number(),
      scope,
      drawnBy: z.string(),
      drawnAt: moment,
    }),
  ),
});
export type TaskRecord = z.output<typeof taskRecord>;

const total = z.object({
  key: z.string(),
  documents: z.number(),
  /** Those of them with a confirmed finding here, and those with one that is still suspected. One can be both. */
  confirmedDocuments: z.number(),
  suspectedDocuments: z.number(),
  confirmedFindings: z.number(),
  suspectedFindings: z.number(),
});
export type Total<Key extends string = string> = z.output<typeof total> & { key: Key };

const taskSum = z.object({
  counts,
  /** The findings under the task's standards, and how many stand under others. */
  findings: byDecision,
  findingsOutside: z.number(),
  confirmedDocuments: z.number(),
  suspectedDocuments: z.number(),
  /** Documents that have yet to be searched for watch words that were added since. */
  unsearched: z.number(),
});
export type TaskSum = z.output<typeof taskSum>;

const item = z.object({
  id,
  path: z.string(),
  state: z.enum(ITEM_STATES),
  documentId: id.nullable(),
  title: z.string().nullable(),
  number: z.string().nullable(),
  issuer: z.string().nullable(),
  issuedOn: z.string().nullable(),
  /** Its date or type is known, and is not the task's. It is counted all the same. */
  isOutOfScope: z.boolean(),
  isSpotCheck: z.boolean(),
  risk: z.enum(TASK_RISKS).nullable(),
  findings: byDecision,
  problems: z.array(noticeShape),
  /** The path of the file that it repeats. */
  duplicateOf: z.string().nullable(),
  unit: named.nullable(),
  assignee: named.nullable(),
  industry: z.enum(INDUSTRIES),
  industrySource: z.enum(INDUSTRY_SOURCES),
  watchHits: z.array(z.object({ word: z.string(), count: z.number(), excerpt: z.string() })),
});
export type TaskItem = z.output<typeof item>;

const clause = z.object({
  /** The same for all findings of the same words under the same standard. */
  id: z.string(),
  quote: z.string(),
  citation: z.string(),
  reason: z.string(),
  risk: z.enum(FINDING_RISKS),
  documents: z.number(),
  findings: byDecision,
});
export type SharedClause = z.output<typeof clause>;

const clauseId = z.string().regex(/^[\da-f]{32}$/);

export const taskFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  status: optional(z.enum(TASK_STATUSES)),
});

export const itemFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  state: optional(z.enum(ITEM_STATES)),
  category: optional(z.enum(CATEGORIES)),
  risk: optional(z.enum(TASK_RISKS)),
  industry: optional(z.enum(INDUSTRIES)),
  word: optional(line(LONGEST_WATCH_WORD)),
  /** Has a finding with this decision, and of the `category`, `risk` and `clause` if those are given. */
  decision: optional(z.enum(DECISIONS)),
  clause: optional(clauseId),
  assignee: optional(z.union([id, z.literal("nobody")])),
});
export type ItemFilters = z.output<typeof itemFilters>;

export const taskFields = z.object({
  name: line(100, "task.nameMissing"),
  note: prose(LONGEST_NOTE).default(""),
  regions: z.array(line(100)).max(MAX_TASK_REGIONS, says("task.tooManyRegions")).default([]),
  periodFrom: optional(day),
  periodTo: optional(day),
  documentTypes: z.array(documentType).default([]),
  categories: z
    .array(z.enum(CATEGORIES))
    .min(1, says("task.standardsMissing"))
    .default([...CATEGORIES]),
  watchWords: z.array(line(LONGEST_WATCH_WORD)).max(MAX_WATCH_WORDS, says("task.tooManyWords")).default([]),
});

const totals = { ...taskJson, input: z.object({ id }), output: z.array(total) } as const;

export const taskEndpoints = endpoints({
  list: { ...taskJson, path: "gs-task/page", input: taskFilters.extend(paging), output: pageOf(taskSummary) },
  record: { ...taskJson, method: "GET", path: "gs-task/getDetailById", input: z.object({ id }), output: taskRecord },
  create: { ...taskJson, path: "gs-task/save", once: true, input: taskFields, output: z.object({ id }) },
  edit: {
    ...taskJson,
    path: "gs-task/update",
    input: taskFields.extend({
      id,
      /** The version that the editor began from. If someone else has saved since, the call is refused. */
      version: whole(1, 1_000_000_000),
      overwrite: z.boolean().default(false),
    }),
    output: done,
  },
  setStatus: {
    ...taskJson,
    path: "gs-task/updateStatus",
    input: z.object({ id, status: z.enum(TASK_STATUSES) }),
    output: done,
  },
  remove: {
    ...taskJson,
    path: "gs-task/removeById",
    input: z.object({ id, erasesDocuments: z.boolean().default(false) }),
    /** The documents that are left, among those of the task's owner. */
    output: z.object({ kept: z.number() }),
  },
  upload: {
    ...taskJson,
    kind: "upload",
    path: "gs-task/uploadDocuments",
    input: z.object({
      id,
      /** One document, or a ZIP of them if it ends in .zip. */
      fileName: line(255, "upload.noFile"),
      noStateSecrets: z.literal("true", says("upload.secretsUnconfirmed")),
      stage: z.enum(STAGES).default("in-force"),
    }),
    /** `remarks` are about a ZIP's sheet. `repeated` came by this same upload before, and were not added again. */
    output: z.object({ received: z.number(), repeated: z.number(), remarks: z.array(noticeShape) }),
  },
  drawSample: {
    ...taskJson,
    path: "gs-task/drawSample",
    once: true,
    input: z.object({
      id,
      size: z.coerce
        .number<number | string>(says("task.sampleSize"))
        .refine((size) => Number.isInteger(size) && size >= 1 && size <= MAX_SAMPLE_SIZE, says("task.sampleSize")),
      /** Left out, one is made up. */
      seed: optional(line(40)),
    }),
    output: z.object({ seed: z.string(), population: z.number(), size: z.number(), received: z.number() }),
  },
  population: { ...taskJson, path: "gs-task/countSamplePopulation", input: z.object({ id }), output: z.number() },
  /** How many measures from websites lie within the task's scope and are not in it yet. */
  collected: { ...taskJson, path: "gs-task/countCollected", input: z.object({ id }), output: z.number() },
  takeCollected: {
    ...taskJson,
    path: "gs-task/takeCollected",
    once: true,
    input: z.object({ id }),
    output: z.object({ received: z.number() }),
  },
  colleagues: { ...taskJson, path: "gs-task/listColleagues", input: z.object({ id }), output: z.array(named) },
  units: { ...taskJson, path: "gs-task/listUnits", input: z.object({ id }), output: z.array(named) },

  sum: { ...taskJson, path: "gs-task-detail/getDocumentSum", input: z.object({ id }), output: taskSum },
  byCategory: { ...totals, path: "gs-task-detail/getIllDocByProblemType" },
  byRisk: { ...totals, path: "gs-task-detail/getIllDocSumByRiskLevel" },
  byIndustry: { ...totals, path: "gs-task-detail/getDocByIndustryType" },
  byWatchWord: { ...totals, path: "gs-task-detail/getDocByWatchWord" },
  items: {
    ...taskJson,
    path: "gs-task-detail/getTaskLinkDocPage",
    input: itemFilters.extend({ id, ...paging }),
    output: pageOf(item),
  },
  retry: {
    ...taskJson,
    path: "gs-task-detail/retryFailed",
    input: z.object({ id }),
    /** `unrecoverable` could not be unpacked, and must be uploaded again. */
    output: z.object({ retried: z.number(), unrecoverable: z.number() }),
  },
  assign: {
    ...taskJson,
    path: "gs-task-detail/assignDocuments",
    input: z.object({
      id,
      /** These items, or all that match these filters. */
      which: z.union([z.array(id).max(200), itemFilters]),
      /** They share the documents evenly. With nobody, the assignments are taken back. */
      assigneeIds: z.array(id).max(200),
    }),
    output: z.object({ assigned: z.number() }),
  },
  correctItem: {
    ...taskJson,
    path: "gs-task-detail/updateLinkDoc",
    input: z.object({ id, itemId: id, industry: z.enum(INDUSTRIES), unitId: optional(id) }),
    output: done,
  },
  removeItem: { ...taskJson, path: "gs-task-detail/removeLinkDoc", input: z.object({ id, itemId: id }), output: done },
  clauses: {
    ...taskJson,
    path: "gs-task-detail/getSameClausePage",
    input: z.object({ id, ...paging }),
    output: pageOf(clause),
  },
  decideClause: {
    ...taskJson,
    path: "gs-task-detail/decideSameClause",
    /** Decides what is still suspected. `suspected` undoes the caller's own decisions, and nobody else's. */
    input: z.object({ id, clause: clauseId, ...decisionFields }).check(rejectionHasReason),
    output: z.object({ decided: z.number() }),
  },
});
