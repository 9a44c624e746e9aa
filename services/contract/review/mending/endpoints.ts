/** The drafter's answers to a document's findings, and the next version that is made from them. */
import { z } from "zod";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, fileInfo, id, line, optional, prose, says } from "#contract/fields.ts";
import { LONGEST_NOTE } from "../documents/values.ts";
import { paperFormat } from "../letters/endpoints.ts";
import { ANSWERS, DRAFT_SOURCES, LONGEST_WORDING } from "./values.ts";

const flag = z.object({ citation: z.string(), reason: z.string() });
export type Flag = z.output<typeof flag>;

/** One line of the 采纳情况 table. It is stored. `reason` is null if the opinion was adopted. */
export type AdoptionRow = {
  key: string;
  revision: number;
  location: string;
  original: string;
  opinion: string;
  wording: string;
  reason: string | null;
};

const card = z.object({
  id,
  number: z.number(),
  location: z.string(),
  reason: z.string(),
  /** Its advice, without what its problem or its offer already says. */
  advice: z.string(),
  isConfirmed: z.boolean(),
  /** A person or the model raised it, so the rules' silence on a new wording does not settle it. */
  needsPerson: z.boolean(),
  answer: z.enum(ANSWERS),
  keptBecause: z.string().nullable(),
  /** The clause as it was. Findings whose words overlap have the same one. */
  original: z.string(),
  /** The clause as it now stands. Null if the finding's words are not in the text. */
  wording: z.string().nullable(),
  /** The clause as accepting the rewrite would leave it. Null without a rewrite, or if it would undo another edit. */
  offer: z.string().nullable(),
  isShared: z.boolean(),
  /** What the engine finds in the new wording. Null if there is none, or it could not be checked. */
  flags: z.array(flag).nullable(),
  version: z.string(),
  /** The next finding that waits for an answer. */
  nextId: id.nullable(),
});
export type MendingCard = z.output<typeof card>;

const problem = z.object({
  key: z.string(),
  number: z.number(),
  summary: z.string(),
  citation: z.string(),
  risk: z.enum(FINDING_RISKS),
  isCheck: z.boolean(),
  remedy: z.string(),
  counts: z.record(z.enum(ANSWERS), z.number()),
  /** How many of its open findings have an offer, and how many of those offers delete the clause. */
  offers: z.number(),
  deletions: z.number(),
  version: z.string(),
  firstId: id,
  /** Those on this page. */
  findings: z.array(card),
});
export type MendingProblem = z.output<typeof problem>;

const page = z.object({
  problems: z.array(problem),
  previousId: id.nullable(),
  nextId: id.nullable(),
  counts: z.record(z.enum(ANSWERS), z.number()),
  /** The findings that must be answered before finishing, which leaves out checks that nobody has confirmed. */
  waiting: z.object({ count: z.number(), firstId: id.nullable() }),
  edits: z.number(),
  /** The reworded clauses that the engine still flags or has not checked. */
  doubtful: z.object({ count: z.number(), firstId: id.nullable() }),
  /** Edits whose words a later analysis no longer finds in the text. */
  astray: z.array(z.object({ original: z.string(), wording: z.string() })),
  source: z.enum(DRAFT_SOURCES),
  isRecognised: z.boolean(),
  /** This version was itself made here. */
  isMended: z.boolean(),
  /** The version that was made from this one, after which its answers are fixed. */
  successorId: id.nullable(),
  version: z.string(),
});
export type MendingPage = z.output<typeof page>;

const seen = { id, version: line(100) };

/** Either one finding, or the key of a problem. */
const target = z.object({ ...seen, target: line(100) });

/** The finding to go on with: the one that still needs a look, or else the next that is open. */
const next = z.object({ nextId: id.nullable() });

export const mendingEndpoints = endpoints({
  page: {
    ...signedInJson,
    path: "gs-mending/listAnswers",
    input: z.object({ id, finding: optional(id) }),
    output: page,
  },
  accept: { ...signedInJson, path: "gs-mending/acceptRewrite", input: target, output: next },
  edit: {
    ...signedInJson,
    path: "gs-mending/editClause",
    input: target.extend({ wording: prose(LONGEST_WORDING) }),
    output: done,
  },
  keep: {
    ...signedInJson,
    path: "gs-mending/keepClause",
    input: target.extend({ reason: prose(LONGEST_NOTE, "mending.reasonMissing") }),
    output: next,
  },
  undo: { ...signedInJson, path: "gs-mending/undoAnswer", input: target, output: done },
  finish: {
    ...signedInJson,
    path: "gs-mending/finishDraft",
    /** With `from` as "text", a Word file's formatting is given up, for when an edit cannot be placed in it. */
    input: z.object({ ...seen, from: optional(z.enum(["word", "text"], says("form.invalid"))) }),
    output: z.object({ documentId: id }),
  },
  /** Whether a 采纳情况 table would go with this version if it were submitted now. */
  hasTable: { ...signedInJson, path: "gs-mending/hasAdoptionTable", input: z.object({ id }), output: z.boolean() },
  table: {
    ...signedInJson,
    method: "GET",
    kind: "download",
    path: "gs-mending/exportAdoptionTable",
    /** "answers" is the table of this version's findings, and "made" that of the edits that made this version. */
    input: z.object({ id, of: z.enum(["answers", "made"]).default("answers"), ...paperFormat.shape }),
    output: fileInfo,
  },
});
