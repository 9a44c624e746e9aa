import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import {
  DECISIONS,
  DOCUMENT_KINDS,
  EXEMPTION_STATES,
  FINDING_ACTS,
  FINDING_RISKS,
  FINDING_SOURCES,
  QUOTE_LENGTH,
  REVIEW_STATUSES,
  RISKS,
} from "#contract/common/findings.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, id, line, moment, noticeShape, optional, prose, says, whole } from "#contract/fields.ts";
import { outlineEntry } from "./tender-endpoints.ts";
import { LONGEST_NOTE, ORIGINS, SEALS, STAGES } from "./values.ts";

export const progress = z.object({
  id,
  status: z.enum(REVIEW_STATUSES),
  progress: z.object({ page: z.number(), pages: z.number() }).nullable(),
});
export type Progress = z.output<typeof progress>;

export const documentSummary = progress.extend({
  title: z.string(),
  fileName: z.string(),
  origin: z.enum(ORIGINS),
  stage: z.enum(STAGES),
  /** 1 for a text as it first came, and one more for each revised version. */
  revision: z.number(),
  /** Null unless a finding stands or the whole document was read. Rejected findings do not count. */
  risk: z.enum(RISKS).nullable(),
  /** Why the review is partial or failed. */
  problems: z.array(noticeShape),
  counts: z.record(z.enum(DECISIONS), z.number()),
  /** How many of the undecided findings are checks, and so no suspected clauses. */
  openChecks: z.number(),
  ownerName: z.string(),
  createdAt: moment,
  canEdit: z.boolean(),
  canDecide: z.boolean(),
});
export type DocumentSummary = z.output<typeof documentSummary>;

const version = documentSummary
  .pick({
    id: true,
    revision: true,
    fileName: true,
    status: true,
    risk: true,
    createdAt: true,
  })
  .extend({ uploadedBy: z.string() });
export type Version = z.output<typeof version>;

const documentRecord = documentSummary.extend({
  number: z.string().nullable(),
  issuer: z.string().nullable(),
  issuedOn: z.string().nullable(),
  kind: z.enum(DOCUMENT_KINDS).nullable(),
  /** False for a text such as an appointment, which is searched only for plain violations. */
  concernsBusiness: z.boolean(),
  /** Changes with each correction of the details. */
  version: z.number(),
  engineVersion: z.string().nullable(),
  analysedAt: moment.nullable(),
  /** The caller can see a later version. */
  isSuperseded: z.boolean(),
  /** It belongs to a complaint, and is kept to its institution or to its owner. */
  seal: z.enum(SEALS).nullable(),
  /** Why its findings, particulars and kind can no longer be changed, for a caller who otherwise could. */
  frozen: noticeShape.nullable(),
  /** The standards that the engine does not check in this kind of document. */
  leftToReviewer: z.array(standard),
  /** A tender's chapters and parts. A policy has none. */
  outline: z.array(outlineEntry),
  /** A long text is served in parts. There are none before the first analysis has given a text. */
  parts: z.array(z.object({ findings: z.number(), suspected: z.number() })),
});
export type DocumentRecord = z.output<typeof documentRecord>;

const historyEntry = z.object({
  act: z.enum(FINDING_ACTS),
  reason: z.string().nullable(),
  userName: z.string(),
  institutionId: id,
  institutionName: z.string(),
  /** It was done for the reviewing institution. */
  isReviewers: z.boolean(),
  /** The earlier version from which it was carried over. */
  fromRevision: z.number().nullable(),
  /** What a correction replaced. The standard is given by its citation. */
  replaced: z
    .object({ standard: z.string(), risk: z.enum(FINDING_RISKS), reason: z.string(), suggestion: z.string() })
    .partial()
    .optional(),
  at: moment,
});
export type HistoryEntry = z.output<typeof historyEntry>;

const finding = z.object({
  id,
  /** Its place among the document's findings, from 1. */
  number: z.number(),
  part: z.number(),
  /** Null if a later analysis no longer finds the quote in the text. */
  span: z.object({ start: z.number(), end: z.number() }).nullable(),
  quote: z.string(),
  location: z.string(),
  standard,
  furtherStandards: z.array(standard),
  risk: z.enum(FINDING_RISKS),
  reason: z.string(),
  suggestion: z.string(),
  /** The words that could stand in place of the quote, or "" if it should go. Null where there are none ready. */
  rewrite: z.string().nullable(),
  source: z.enum(FINDING_SOURCES),
  /** Why the model thinks that this finding is mistaken. It changes nothing else. */
  doubt: z.string().nullable().default(null),
  /** A person has corrected its standard, risk or wording. */
  isCorrected: z.boolean().optional(),
  decision: z.enum(DECISIONS),
  rejection: z.string().nullable(),
  decidedBy: z.string().nullable(),
  decidedAt: moment.nullable(),
});
export type Finding = z.output<typeof finding>;

const precedent = historyEntry
  .pick({ reason: true, userName: true, institutionName: true, at: true })
  .extend({ decision: z.enum(DECISIONS), documentId: id, title: z.string() });
export type Precedent = z.output<typeof precedent>;

export const findingWithHistory = finding.extend({
  /** Every decision, undoing, correction, objection and exemption, oldest first. */
  history: z.array(historyEntry),
  /** Changes with each decision and correction. */
  version: z.number(),
  /** The decision is a reviewing institution's, and not the caller's to change. */
  isLocked: z.boolean(),
  /** Its quote holds figures that were recognised from a picture, and so may be wrong. */
  figuresRecognised: z.boolean().default(false),
  /** A local rule raised it. Its reason names the rule and the institution. */
  isLocal: z.boolean(),
  /** Null unless the last entry of its history is an exemption. It is undecided all the same. */
  exemption: z.enum(EXEMPTION_STATES).nullable(),
  /** The latest decision on the same clause in another document that the caller may see. */
  precedent: precedent.nullable(),
});
export type FindingWithHistory = z.output<typeof findingWithHistory>;

/** What became of a document's findings in its revised text. */
export const findingComparison = z.object({
  gone: z.array(finding),
  /** `after` is null where the words still stand, though nothing marks them in the revised text. */
  remaining: z.array(z.object({ before: finding, after: finding.nullable() })),
  added: z.array(finding),
  /** Not known to be gone: the revised text was not read whole, or a clause that a person raised was only reworded. */
  unverified: z.array(finding),
  /** The revised text keeps too little of the original to be a revision of it, so nothing counts as gone. */
  isUnlike: z.boolean(),
});
export type FindingComparison = z.output<typeof findingComparison>;

const block: z.ZodType<Block> = z.object({
  text: z.string(),
  heading: z.literal(true).optional(),
  cell: z.object({ table: z.number(), row: z.number(), column: z.number() }).optional(),
  page: z.number().optional(),
  ocr: z.literal(true).optional(),
  annex: z.string().optional(),
});

const part = z.object({ id, part: whole(1, 10_000).default(1) });

export const decisionFields = { decision: z.enum(DECISIONS), rejection: optional(prose(LONGEST_NOTE)) };

export const rejectionHasReason = z.refine<{ decision: string; rejection?: string }>(
  ({ decision, rejection }) => decision !== "rejected" || rejection,
  { ...says("finding.rejectionMissing"), path: ["rejection"] },
);

export const verdict = z
  .object({
    ...decisionFields,
    /** Why it is confirmed, or why its decision is undone. */
    reason: optional(prose(LONGEST_NOTE)),
  })
  .check(rejectionHasReason);
export type DecisionFields = z.output<typeof verdict>;

/** What a person says of a clause, in adding a finding or correcting one. */
export const assessment = z.object({
  standard: line(60, "finding.standardMissing"),
  risk: z.enum(FINDING_RISKS, says("finding.riskMissing")),
  reason: prose(LONGEST_NOTE, "finding.reasonMissing"),
  suggestion: prose(LONGEST_NOTE).default(""),
});
export type Assessment = z.output<typeof assessment>;

/** Only a review that read the whole file is given unless `acceptPartial` says otherwise, and a failed one never is. */
const review = documentRecord.pick({ id: true, title: true, kind: true, risk: true, leftToReviewer: true }).extend({
  status: z.enum(["reviewed", "partial"]),
  concernsBusiness: z.boolean(),
  /** What was not read, in words. */
  problems: z.array(z.string()),
  findings: z.array(finding),
});
export type Review = z.output<typeof review>;

export const documentEndpoints = endpoints({
  review: {
    ...signedInJson,
    method: "GET",
    path: "gs-document/getReview",
    scopes: ["review", "read"],
    input: z.object({
      id,
      acceptPartial: z.stringbool().default(false),
      /** The seconds to wait for an analysis to end, which are fewer than a proxy's usual minute. */
      wait: whole(0, 50).default(50),
    }),
    output: review,
  },
  record: { ...signedInJson, path: "gs-document/getDocumentDetail", input: z.object({ id }), output: documentRecord },
  text: {
    ...signedInJson,
    path: "gs-document/getDocumentDetailByBert",
    input: part.extend({ withFindings: z.boolean().default(true) }),
    /** `start` is where the part begins in the whole text, which is what a finding's span points into. */
    output: z.object({ start: z.number(), blocks: z.array(block), findings: z.array(findingWithHistory).optional() }),
  },
  findings: { ...signedInJson, path: "gs-document/listFindings", input: part, output: z.array(findingWithHistory) },
  correct: {
    ...signedInJson,
    path: "gs-document/updateDocument",
    input: z.object({
      id,
      title: line(LONGEST_TITLE, "document.titleMissing"),
      number: optional(line(60)),
      issuer: optional(line(100)),
      issuedOn: optional(day),
      stage: z.enum(STAGES),
      /** Another kind than the present one starts a new analysis. */
      kind: optional(z.enum(DOCUMENT_KINDS)),
      /** The record's, as the editor saw it. With it, a correction that someone made since is not overwritten. */
      version: optional(whole(0, Number.MAX_SAFE_INTEGER)),
      overwrite: z.boolean().default(false),
    }),
    output: done,
  },
  decide: {
    ...signedInJson,
    path: "gs-document/decideFinding",
    input: verdict.safeExtend({
      findingId: id,
      /** The finding's, as the caller saw it. Without it, a colleague's decision must be undone before it is reversed. */
      version: optional(whole(0, 1_000_000_000)),
    }),
    output: done,
  },
  object: {
    ...signedInJson,
    path: "gs-document/objectToDecision",
    once: true,
    input: z.object({ findingId: id, reason: prose(LONGEST_NOTE, "finding.objectionMissing") }),
    output: done,
  },
  restore: { ...signedInJson, path: "gs-document/restoreFinding", input: z.object({ findingId: id }), output: done },
  rejectSetAside: {
    ...signedInJson,
    path: "gs-document/rejectSetAside",
    once: true,
    input: z.object({ id }),
    output: done,
  },
  addFinding: {
    ...signedInJson,
    path: "gs-document/saveFinding",
    once: true,
    input: z.object({
      id,
      quote: prose(QUOTE_LENGTH.max, "finding.quoteMissing"),
      /** Which of the places is meant, from 1, if the quote stands in several. */
      occurrence: optional(whole(1, 1_000_000)),
      ...assessment.shape,
    }),
    output: z.object({ findingId: id, part: z.number() }),
  },
  revise: {
    ...signedInJson,
    once: true,
    path: "gs-document/saveRevision",
    input: z.object({ id, fileId: id, noStateSecrets: z.literal(true, says("upload.secretsUnconfirmed")) }),
    output: z.object({ documentId: id }),
  },
  versions: { ...signedInJson, path: "gs-document/listVersions", input: z.object({ id }), output: z.array(version) },
  compare: {
    ...signedInJson,
    path: "gs-document/compareFindings",
    input: z.object({ originalId: id, revisedId: id }),
    output: findingComparison,
  },
  standards: {
    ...signedInJson,
    method: "GET",
    path: "gs-standard/list",
    input: z.object({ kind: z.enum(DOCUMENT_KINDS) }),
    output: z.array(standard),
  },
});
