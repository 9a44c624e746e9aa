/** A document's findings as the findings screen works on them: by problem, a page at a time. */
import { z } from "zod";
import { DECISIONS, FINDING_RISKS } from "#contract/common/findings.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, optional, says, whole } from "#contract/fields.ts";
import { assessment, documentEndpoints, findingWithHistory, verdict } from "./endpoints.ts";
import { outlineEntry } from "./tender-endpoints.ts";
import { MARKS, SECTIONS } from "./values.ts";

const card = findingWithHistory.omit({ standard: true }).extend({
  /** The text on either side of the quote. */
  before: z.string(),
  after: z.string(),
  /** The undecided finding that comes next, on this page or another. */
  nextId: id.nullable(),
  canCorrect: z.boolean(),
  /** The caller added it, and can delete it. */
  isOwn: z.boolean(),
});
export type Card = z.output<typeof card>;

const problemLine = z.object({
  key: z.string(),
  /** From 1. A filter does not change it. */
  number: z.number(),
  section: z.enum(SECTIONS),
  summary: z.string(),
  /** Null while it has only open questions. */
  risk: z.enum(FINDING_RISKS).nullable(),
  /** Of all its findings, whatever the filter and the page. */
  counts: z.record(z.enum(DECISIONS), z.number()),
  /** How many of them pass the filter, and the first that does. */
  listed: z.number(),
  firstId: id,
});
export type ProblemLine = z.output<typeof problemLine>;

const shownProblem = problemLine.extend({
  standard,
  /** The advice that several of its findings share. */
  remedy: z.string().nullable(),
  /** Changes when a finding joins or leaves it, or is decided or corrected. */
  version: z.string(),
  /** How many of its findings the caller decided and may undo. */
  undoable: z.number(),
  /** The next problem with an undecided finding, and that finding. */
  next: z.object({ key: z.string(), findingId: id }).nullable(),
  /** Those on this page. */
  findings: z.array(card),
});
export type ShownProblem = z.output<typeof shownProblem>;

const problemPage = z.object({
  /** Every problem with a finding that passes the filter. */
  index: z.array(problemLine),
  problems: z.array(shownProblem),
  /** Where the page stands among the findings that pass the filter, with a finding of each neighbouring page. */
  range: z.object({
    first: z.number(),
    last: z.number(),
    total: z.number(),
    previousId: id.nullable(),
    nextId: id.nullable(),
  }),
  /** How many findings their authors deleted. They are listed only among the rejected. */
  deleted: z.number(),
  /** How each finding in `part` is now marked. It is in the order of `listMarks` if the two `lineup`s are equal. */
  marks: z.object({ lineup: z.string(), now: z.array(z.enum(MARKS)) }).nullable(),
});
export type ProblemPage = z.output<typeof problemPage>;

const markedPart = z.object({
  lineup: z.string(),
  marks: z.array(findingWithHistory.pick({ id: true, number: true, span: true }).extend({ mark: z.enum(MARKS) })),
  outline: z.array(outlineEntry),
});
export type MarkedPart = z.output<typeof markedPart>;

const seenFinding = z.object({ findingId: id, version: whole(0, 1_000_000_000) });
const { part } = documentEndpoints.findings.input.shape;

export const findingEndpoints = endpoints({
  page: {
    ...signedInJson,
    path: "gs-document/listProblems",
    input: z.object({
      id,
      show: optional(z.enum(DECISIONS)),
      /** The page is the one with this finding, or the one on which the checks begin. */
      finding: optional(z.union([id, z.literal("checks")])),
      /** The part of the text that the caller shows beside the page. Without one, this call counts as the viewing. */
      part: optional(whole(1, 10_000)),
    }),
    output: problemPage,
  },
  marks: { ...signedInJson, path: "gs-document/listMarks", input: z.object({ id, part }), output: markedPart },
  /** Confirms or rejects a problem's undecided findings, or undoes the caller's own decisions on it. */
  decideProblem: {
    ...signedInJson,
    path: "gs-document/decideProblem",
    once: true,
    input: verdict.safeExtend({ id, problem: line(100), version: line(100) }),
    output: done,
  },
  decideSelection: {
    ...signedInJson,
    path: "gs-document/decideFindings",
    input: verdict.safeExtend({ id, findings: z.array(seenFinding).min(1, says("finding.noneTicked")).max(2000) }),
    output: done,
  },
  correct: {
    ...signedInJson,
    path: "gs-document/updateFinding",
    input: seenFinding.extend(assessment.shape),
    output: done,
  },
  /** Its author takes back a finding that they added. It stays on record, as rejected. */
  remove: { ...signedInJson, path: "gs-document/removeFinding", input: seenFinding, output: done },
});
