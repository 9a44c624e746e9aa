import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { GOVERNMENT_LEVELS, SUPERVISORS } from "#contract/common/people.ts";
import { QUARTERS } from "#contract/common/periods.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import {
  day,
  done,
  fileInfo,
  id,
  line,
  moment,
  noticeShape,
  optional,
  pageOf,
  paging,
  period,
  prose,
  says,
  whole,
} from "#contract/fields.ts";
import { HANDLINGS, VERIFICATION_OUTCOMES } from "#contract/oversight/work-orders/values.ts";
import { STAGES } from "#contract/review/documents/values.ts";
import { DOCUMENT_TYPES, EXCEPTION_GROUNDS } from "#contract/review/particulars/values.ts";
import {
  FIGURE_COLUMNS,
  FILERS,
  ITEMS,
  LEDGER_FIELDS,
  LONGEST_DOCUMENT_NUMBER,
  LONGEST_RETURN_TEXT,
  REACHES,
  RETURN_STANDINGS,
  RETURN_STATES,
  RETURN_STEPS,
} from "./values.ts";

const ofFiler = { ...signedInJson, access: FILERS, menu: "/dataReport" } as const;
const ofSuperior = { ...ofFiler, access: SUPERVISORS } as const;
const download = { method: "GET", kind: "download", output: fileInfo } as const;

const flag = z.union([z.boolean(), z.stringbool()]).default(false);
/** With `false`, what looks like a slip is queried, by a refusal on this field. */
const goAhead = z.union([z.boolean(), z.stringbool()]).default(true);
const version = whole(1, 1_000_000_000);
const subject = z.object({ id });
/** The second of two to save is refused on `overwrite`. */
const seen = subject.extend({ version, overwrite: flag });

const figures = z.record(z.enum(ITEMS), z.record(z.literal(FIGURE_COLUMNS), z.number()));

const taskRecord = z.object({
  id: z.string(),
  title: z.string(),
  note: z.string(),
  year: z.number(),
  quarter: z.literal(QUARTERS),
  dueOn: z.string(),
  issuerName: z.string(),
  version: z.number(),
});

const taskSummary = taskRecord.extend({ units: z.number(), counts: z.record(z.enum(RETURN_STANDINGS), z.number()) });
export type ReturnTaskSummary = z.output<typeof taskSummary>;

const returnSummary = z.object({
  id: z.string(),
  task: taskRecord,
  unitId: z.string(),
  unitName: z.string(),
  level: z.literal(GOVERNMENT_LEVELS),
  state: z.enum(RETURN_STATES),
  /** The task's, or the one that came with sending it back. */
  dueOn: z.string(),
  /** While it is owed, up to today. Afterwards, up to the day on which it was submitted. */
  daysLate: z.number(),
  submittedAt: moment.nullable(),
  chasedOn: z.string().nullable(),
  /** Whether anyone at the unit can open it. */
  isStaffed: z.boolean(),
  version: z.number(),
});
export type ReturnSummary = z.output<typeof returnSummary>;

const ledgerRow = z.object({
  id: z.string(),
  /** Its place in the ledger, from 1. */
  place: z.number(),
  /** Null also where the caller may not see the document. */
  documentId: z.string().nullable(),
  title: z.string(),
  number: z.string(),
  issuedOn: z.string().nullable(),
  stage: z.enum(STAGES).nullable(),
  documentType: z.literal(DOCUMENT_TYPES).nullable(),
  governmentLevel: z.literal(GOVERNMENT_LEVELS).nullable(),
  problem: z.string(),
  handling: z.literal(HANDLINGS).nullable(),
  outcome: z.literal(VERIFICATION_OUTCOMES).nullable(),
  circumstance: z.literal(EXCEPTION_GROUNDS).nullable(),
});
export type ShownLedgerRow = z.output<typeof ledgerRow>;

const disagreement = z.object({ item: z.enum(ITEMS), column: z.literal(FIGURE_COLUMNS), what: noticeShape });
export type Disagreement = z.output<typeof disagreement>;

const omission = z.object({ rowId: z.string(), place: z.number(), fields: z.array(z.enum(LEDGER_FIELDS)) });
export type Omission = z.output<typeof omission>;

const returnRecord = returnSummary.extend({
  canEdit: z.boolean(),
  isSuperior: z.boolean(),
  /** The unit's working copy while it can edit, and otherwise what it last submitted, if anything. */
  content: z
    .object({
      figures,
      /** What the unit's reviews give: now, or when it submitted. */
      computed: figures,
      contact: z.string(),
      explanation: z.string(),
      ledger: pageOf(ledgerRow),
      /** Both must be empty before it can be submitted. */
      disagreements: z.array(disagreement),
      omissions: z.array(omission),
      /** The titles of new measures, which the superior will read once it is submitted. */
      draftTitles: z.array(z.string()),
      /** The problem documents in the unit's reviews that the ledger lacks. */
      unlisted: z.number(),
      saved: z.object({ at: moment, by: z.string() }).nullable(),
    })
    .nullable(),
  history: z.array(
    z.object({ id: z.string(), step: z.enum(RETURN_STEPS), at: moment, by: z.string(), text: z.string() }),
  ),
});
export type ReturnRecord = z.output<typeof returnRecord>;

const part = z.object({
  units: z.number(),
  counted: z.number(),
  /** Null if none is counted. */ figures: figures.nullable(),
});

const rollUp = z.object({
  task: taskRecord,
  all: part,
  levels: z.array(part.extend({ level: z.literal(GOVERNMENT_LEVELS) })),
  units: pageOf(
    returnSummary.extend({
      /** Null, and never zeros, for a return that is not counted. */
      figures: figures.nullable(),
      isCorrected: z.boolean(),
    }),
  ),
});
export type RollUp = z.output<typeof rollUp>;

const taskFields = z.object({
  title: line(100, "return.titleMissing"),
  note: prose(LONGEST_RETURN_TEXT).default(""),
  dueOn: day,
  unitIds: z.array(id).max(2000).default([]),
});

const code = whole(1, 4).pipe(z.literal([1, 2, 3, 4]));

export const returnFilters = z.object({ ...period, standing: optional(z.enum(RETURN_STANDINGS)) });
export const unitFilters = z.object({ keyword: optional(line(50)), standing: optional(z.enum(RETURN_STANDINGS)) });

export const returnTaskEndpoints = endpoints({
  list: {
    ...ofSuperior,
    path: "gs-return-task/page",
    input: z.object({ ...period, ...paging }),
    output: pageOf(taskSummary),
  },
  get: { ...ofSuperior, method: "GET", path: "gs-return-task/getDetailById", input: subject, output: taskSummary },
  /** The caller's institution and those beneath it, without those that the task `id` already has. */
  choices: {
    ...ofSuperior,
    path: "gs-return-task/listUnits",
    input: z.object({ id: optional(id) }),
    output: z.array(z.object({ id: z.string(), name: z.string(), isOwn: z.boolean() })),
  },
  issue: {
    ...ofSuperior,
    path: "gs-return-task/save",
    once: true,
    input: taskFields.extend({
      year: whole(2000, 2199),
      quarter: whole(1, 4).pipe(z.literal(QUARTERS)),
      reach: z.enum(REACHES, says("return.unitsMissing")).default("named"),
      goAhead,
    }),
    output: z.object({ id: z.string() }),
  },
  /** `unitIds` are added to those that it has. */
  change: { ...ofSuperior, path: "gs-return-task/update", input: seen.extend(taskFields.shape), output: done },
  remove: { ...ofSuperior, path: "gs-return-task/removeById", input: subject, output: done },
  units: {
    ...ofSuperior,
    path: "gs-return-task/getSubTaskPage",
    input: unitFilters.extend({ id, ...paging }),
    output: pageOf(returnSummary),
  },
  /** One unit's return, or without `returnId` all that are owed. */
  remind: {
    ...ofSuperior,
    path: "gs-return-task/remind",
    input: subject.extend({ returnId: optional(id) }),
    output: z.object({ reminded: z.number() }),
  },
  sendBack: {
    ...ofSuperior,
    path: "gs-return-task/sendBack",
    input: subject.extend({ version, reason: prose(LONGEST_RETURN_TEXT, "return.reasonMissing"), dueOn: day }),
    output: done,
  },
  accept: { ...ofSuperior, path: "gs-return-task/accept", input: subject.extend({ version }), output: done },
  excuse: { ...ofSuperior, path: "gs-return-task/removeSubTask", input: subject, output: done },
  rollUp: {
    ...ofSuperior,
    path: "gs-return-task/getRollUp",
    input: subject.extend({ acceptedOnly: flag, ...paging }),
    output: rollUp,
  },
  exportRollUp: {
    ...ofSuperior,
    ...download,
    path: "gs-return-task/exportRollUp",
    input: subject.extend({ acceptedOnly: flag }),
  },
});

export const returnEndpoints = endpoints({
  list: { ...ofFiler, path: "gs-return/page", input: returnFilters.extend(paging), output: pageOf(returnSummary) },
  /** The paging is the ledger's. */
  get: {
    ...ofFiler,
    method: "GET",
    path: "gs-return/getDetailById",
    input: subject.extend(paging),
    output: returnRecord,
  },
  saveFigures: {
    ...ofFiler,
    path: "gs-return/saveFigures",
    input: seen.extend({
      /** As typed, by `cellName`. A cell that is left out stays as it is, but a total that is blank or left out is added up. */
      cells: z.record(z.string(), z.union([z.number(), z.string()])),
      contact: line(100).optional(),
      explanation: prose(LONGEST_RETURN_TEXT).optional(),
    }),
    output: z.object({ /** How many disagreements and omissions it now has. */ faults: z.number() }),
  },
  /** Without `rowId` it adds a row. */
  saveRow: {
    ...ofFiler,
    path: "gs-return/saveLedgerRow",
    once: true,
    input: seen.extend({
      rowId: optional(id),
      title: line(LONGEST_TITLE, "return.documentTitleMissing"),
      number: line(LONGEST_DOCUMENT_NUMBER).default(""),
      issuedOn: optional(day),
      stage: optional(z.enum(STAGES)),
      documentType: optional(code),
      governmentLevel: optional(code),
      problem: prose(LONGEST_RETURN_TEXT).default(""),
      handling: optional(code),
      outcome: optional(code),
      circumstance: optional(code),
    }),
    output: z.object({ place: z.number() }),
  },
  removeRow: { ...ofFiler, path: "gs-return/removeLedgerRow", input: subject.extend({ rowId: id }), output: done },
  refill: { ...ofFiler, path: "gs-return/refill", input: seen, output: done },
  /** Takes a file from `files.upload`. If any cell cannot be read, nothing changes. */
  importSheet: {
    ...ofFiler,
    path: "gs-return/importSheet",
    input: seen.extend({ fileId: id, goAhead }),
    output: z.object({
      unreadable: z.array(noticeShape),
      taken: z.object({ figures: z.boolean(), ledgerRows: z.number().nullable() }).nullable(),
    }),
  },
  exportSheet: { ...ofFiler, ...download, path: "gs-return/exportSheet", input: subject },
  submit: { ...ofFiler, path: "gs-return/submit", input: subject.extend({ version }), output: done },
});
