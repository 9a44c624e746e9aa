import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { CATEGORIES, DECISIONS, FINDING_RISKS } from "#contract/common/findings.ts";
import { INDUSTRIES } from "#contract/common/industries.ts";
import { MOST_DAYS_AHEAD } from "#contract/common/messages/values.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import {
  day,
  done,
  fileInfo,
  id,
  line,
  moment,
  nothing,
  optional,
  pageOf,
  paging,
  prose,
  says,
  whole,
} from "#contract/fields.ts";
import { ledgerFigures } from "#contract/oversight/ledgers/endpoints.ts";
import { ITEM_STATES, TASK_RISKS } from "#contract/oversight/tasks/values.ts";
import { EXPORTS, LONGEST_REPORT_TEXT, REPORT_KINDS, REPORT_STATES } from "./values.ts";

const findingTotal = z.object({ confirmedFindings: z.number(), suspectedFindings: z.number() });

/** What a year's report counts, both of its period and of the same days a year earlier. */
const yearCounts = z.record(
  z.enum([
    "read",
    "confirmed",
    "suspected",
    "checked",
    "faulted",
    "submissions",
    "returned",
    "letters",
    "tasks",
    "taskDocuments",
    "complaints",
    "screening",
    "checking",
    "concluded",
    "transferred",
    "declined",
    "orders",
    "urged",
    "interviewed",
    "learners",
    "lessons",
    "examined",
    "passed",
  ]),
  z.number(),
);
export type YearCounts = z.output<typeof yearCounts>;

/** The measures of a unit or a region. `readBefore` is of the year before. */
const placeRow = z.object({
  name: z.string(),
  read: z.number(),
  readBefore: z.number(),
  confirmed: z.number(),
  suspected: z.number(),
  checked: z.number(),
});
export type PlaceRow = z.output<typeof placeRow>;

const annualFigures = z.object({
  now: yearCounts,
  before: yearCounts,
  byUnit: z.array(placeRow),
  byRegion: z.array(placeRow),
});
export type AnnualFigures = z.output<typeof annualFigures>;

export const reportFigures = z.object({
  counts: z.record(z.enum(["received", ...ITEM_STATES]), z.number()),
  findings: z.record(z.enum(DECISIONS), z.number()),
  /** Findings under standards that the task does not apply. */
  findingsOutside: z.number(),
  confirmedDocuments: z.number(),
  suspectedDocuments: z.number(),
  byCategory: z.array(findingTotal.extend({ key: z.enum(CATEGORIES) })),
  byIndustry: z.array(findingTotal.extend({ key: z.enum(INDUSTRIES), documents: z.number() })),
  /** Documents by their worst standing finding, and how many of them have a confirmed one of that risk. */
  byRisk: z.array(z.object({ key: z.enum(TASK_RISKS), documents: z.number(), confirmedDocuments: z.number() })),
  /**
   * Findings by their own risk. A document counts under its worst confirmed finding, and under its worst suspected one.
   * A report that was made before this was counted does not have it.
   */
  byFindingRisk: z
    .array(
      findingTotal.extend({
        key: z.enum(FINDING_RISKS),
        confirmedDocuments: z.number(),
        suspectedDocuments: z.number(),
      }),
    )
    .optional(),
  /** Only a task with a clean-up ledger has it. */
  ledger: ledgerFigures.optional(),
  orders: z.object({
    open: z.number(),
    /** Among the open ones. */
    overdue: z.number(),
    answered: z.number(),
    closed: z.number(),
    /** Of the closed ones, by the number of the handling or outcome. */
    byHandling: z.record(z.string(), z.number()),
    byOutcome: z.record(z.string(), z.number()),
    /** Documents with a confirmed finding for which the institution has issued no order. */
    documentsWithout: z.number(),
  }),
  /** A task's documents that were read, by the unit that issued them. Null stands for those that name none. */
  byUnit: z
    .array(findingTotal.extend({ name: z.string().nullable(), documents: z.number(), confirmedDocuments: z.number() }))
    .optional(),
  /** Only a year's report has these. It counts measures, as the dashboard does, where the others count documents. */
  annual: annualFigures.optional(),
});
export type ReportFigures = z.output<typeof reportFigures>;

const reportSummary = z.object({
  id,
  kind: z.enum(REPORT_KINDS),
  title: z.string(),
  number: z.string(),
  ownerName: z.string(),
  figures: reportFigures.pick({ counts: true, findings: true }),
  figuresAt: moment,
  issuedAt: moment.nullable(),
});
export type ReportSummary = z.output<typeof reportSummary>;

/** What the PDF prints between its title and its signature. */
export const passage = z.union([
  z.object({ type: z.enum(["section", "item", "body", "flush", "note"]), text: z.string() }),
  z.object({
    type: z.literal("table"),
    caption: z.string().optional(),
    header: z.array(z.string()),
    rows: z.array(z.array(z.string())),
  }),
]);
export type Passage = z.output<typeof passage>;

const report = reportSummary.extend({
  /** Null for a report on a period, and once the task is removed. */
  taskId: id.nullable(),
  issuer: z.string(),
  addressee: z.string(),
  opening: z.string(),
  advice: z.string(),
  figures: reportFigures,
  passages: z.array(passage),
  version: z.number(),
  /** A draft whose figures or cases are no longer what they would be now. */
  isStale: z.boolean(),
});
export type Report = z.output<typeof report>;

const reportCase = z.object({
  id,
  title: z.string(),
  /** Null once the document is removed, or no longer the caller's to see. */
  documentId: id.nullable(),
  documentTitle: z.string(),
  /** The institution whose measure it is. Empty if that is not known. */
  unit: z.string(),
  location: z.string(),
  quote: z.string(),
  citation: z.string(),
  risk: z.enum(FINDING_RISKS),
  analysis: z.string(),
  suggestion: z.string(),
  isFictional: z.boolean(),
  isPrinted: z.boolean(),
});
export type ReportCase = z.output<typeof reportCase>;

export const reportFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  kind: optional(z.enum(REPORT_KINDS)),
  state: optional(z.enum(REPORT_STATES)),
  taskId: optional(id),
});

/** `user` is whom it was made for, and `expires` is in seconds since 1970. */
const signedLink = z.object({
  id: z.guid(says("report.linkInvalid")),
  user: z.guid(says("report.linkInvalid")),
  expires: z.string(says("report.linkInvalid")).regex(/^\d{1,12}$/, says("report.linkInvalid")),
  signature: z.string(says("report.linkInvalid")),
});
export type SignedLink = z.output<typeof signedLink>;

const reportJson = { ...signedInJson, access: SUPERVISORS, menu: "/reports" } as const;
const ofReport = z.object({ id });
const version = whole(1, 1_000_000_000);
/** If someone else has saved since `version`, the call is refused on `overwrite`. */
const edit = ofReport.extend({ version, overwrite: z.boolean().default(false) });
const cases = { ...reportJson, input: ofReport.extend(paging), output: pageOf(reportCase) } as const;
const signedDownload = {
  base: "business",
  method: "GET",
  access: "public",
  kind: "download",
  input: signedLink,
  output: fileInfo,
} as const;

export const reportEndpoints = endpoints({
  list: {
    ...reportJson,
    path: "gs-task-report/getGsTaskReportPage",
    input: reportFilters.extend(paging),
    output: pageOf(reportSummary),
  },
  tasks: {
    ...reportJson,
    method: "GET",
    path: "gs-task-report/listTasks",
    input: nothing,
    /** Those that the caller runs, and so can report on. */
    output: z.array(z.object({ id, name: z.string() })),
  },
  create: {
    ...reportJson,
    once: true,
    path: "gs-task-report/saveTaskReport",
    input: z.object({ taskId: z.guid(says("report.taskMissing")) }),
    output: ofReport,
  },
  createAnnual: {
    ...reportJson,
    once: true,
    path: "gs-task-report/saveAnnualReport",
    /** Any run of days. One that has not ended is cut off at today. */
    input: z.object({ from: day, to: day }),
    output: ofReport,
  },
  get: { ...reportJson, path: "gs-task-report/getTaskReportByReportId", input: ofReport, output: report },
  savedCases: { ...cases, path: "gs-task-report/getGsDocumentCasePage" },
  draftedCases: { ...cases, path: "gs-task-report/getDocumentCraftCasePage" },
  edit: {
    ...reportJson,
    once: true,
    path: "gs-task-report/editTaskReport",
    input: edit.extend({
      title: line(LONGEST_TITLE, "letter.titleMissing"),
      number: line(60).default(""),
      addressee: line(200).default(""),
      opening: prose(LONGEST_REPORT_TEXT).default(""),
      advice: prose(LONGEST_REPORT_TEXT).default(""),
    }),
    output: done,
  },
  editCase: {
    ...reportJson,
    once: true,
    path: "gs-task-report/editReportCase",
    input: edit.extend({
      caseId: id,
      title: line(LONGEST_TITLE, "letter.titleMissing"),
      analysis: prose(5000, "finding.reasonMissing"),
      suggestion: prose(5000).default(""),
    }),
    output: done,
  },
  printCase: {
    ...reportJson,
    path: "gs-task-report/updateCasePrinted",
    input: ofReport.extend({ caseId: id, isPrinted: z.boolean() }),
    output: done,
  },
  refresh: { ...reportJson, path: "gs-task-report/refreshTaskReport", input: ofReport, output: done },
  issue: {
    ...reportJson,
    once: true,
    path: "gs-task-report/issueTaskReport",
    input: ofReport.extend({ version }),
    output: done,
  },
  remove: { ...reportJson, once: true, path: "gs-task-report/removeById", input: ofReport, output: done },
  signLink: {
    ...reportJson,
    path: "gs-task-report/getExportLink",
    input: ofReport.extend({ export: z.enum(EXPORTS) }),
    /** The query for one of the downloads below. */
    output: signedLink,
  },
  exportPdf: { ...signedDownload, path: "gs-task-report/skipValidation/exportPdfTaskReport" },
  exportDocx: { ...signedDownload, path: "gs-task-report/skipValidation/exportDocxTaskReport" },
  exportCases: { ...signedDownload, path: "gs-document/skipValidation/exportDocumentCase" },
});

const reminders = z.object({
  /** A 0 or 1 each for weekly, monthly and quarterly reports. */
  autoPushReport: z.string().regex(/^[01]{3}$/),
  daysAhead: whole(0, MOST_DAYS_AHEAD),
  repeatsWeekly: z.boolean(),
});

/** What a user asks to be sent. */
export const pushEndpoints = endpoints({
  reminders: { ...signedInJson, method: "GET", path: "gsUserRemind/getByUserId", input: nothing, output: reminders },
  setReminders: { ...signedInJson, path: "gsUserRemind/update", input: reminders, output: done },
  setFlagMessages: {
    ...signedInJson,
    path: "gsUserExt/updateIllFilePush",
    input: z.object({ illFilePush: z.boolean() }),
    output: done,
  },
});
