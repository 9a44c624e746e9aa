import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { CATEGORIES, DECISIONS, FINDING_RISKS } from "#contract/common/findings.ts";
import { inLibrary, keyword, marked } from "#contract/common/full-text/endpoints.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import { endpoints } from "#contract/endpoint.ts";
import { done, id, line, moment, optional, pageOf, paging, prose } from "#contract/fields.ts";
import { LONGEST_NOTE } from "#contract/review/documents/values.ts";
import { CASE_SOURCES } from "./values.ts";

export const libraryCase = z.object({
  id,
  title: z.string(),
  quote: z.string(),
  standard,
  risk: z.enum(FINDING_RISKS),
  reason: z.string(),
  suggestion: z.string(),
  lesson: z.string(),
  /** A teaching case, or one saved from a sample document. It must be marked as such wherever it shows. */
  isFictional: z.boolean(),
  /** Null for a teaching case. */
  source: z
    .object({
      documentId: id,
      findingId: id,
      part: z.number(),
      location: z.string(),
      title: z.string(),
      number: z.string().nullable(),
      issuer: z.string().nullable(),
      savedBy: z.string(),
      savedAt: moment,
      canRemove: z.boolean(),
    })
    .nullable(),
});
export type LibraryCase = z.output<typeof libraryCase>;

const caseHit = libraryCase.extend({ marks: z.object({ title: marked, quote: marked, note: marked }) });
export type CaseHit = z.output<typeof caseHit>;

const comparison = z.object({
  finding: libraryCase.pick({ id: true, quote: true, standard: true, risk: true, reason: true }).extend({
    documentId: id,
    documentTitle: z.string(),
    part: z.number(),
    location: z.string(),
    decision: z.enum(DECISIONS),
    /** The case that it was saved as. */
    caseId: id.nullable(),
    canSave: z.boolean(),
  }),
  /** The most alike first. */
  cases: z.array(libraryCase),
});
export type Comparison = z.output<typeof comparison>;

/** A saved case is seen by exactly those who see its document, and only while its finding stays confirmed. */
export const caseEndpoints = endpoints({
  search: {
    ...inLibrary,
    path: "gs-document/listDocumentCase",
    input: z.object({
      keyword,
      category: optional(z.enum(CATEGORIES)),
      source: optional(z.enum(CASE_SOURCES)),
      ...paging,
    }),
    output: pageOf(caseHit),
  },
  get: { ...inLibrary, path: "gs-document/getDocumentCase", input: z.object({ id }), output: libraryCase },
  similar: {
    ...inLibrary,
    path: "gs-document/listSimilarCase",
    input: z.object({ findingId: id }),
    output: comparison,
  },
  save: {
    ...inLibrary,
    path: "gs-document/saveDocumentCase",
    once: true,
    input: z.object({
      findingId: id,
      title: line(LONGEST_TITLE, "case.titleMissing"),
      lesson: prose(LONGEST_NOTE).default(""),
    }),
    output: z.object({ id }),
  },
  remove: { ...inLibrary, path: "gs-document/removeDocumentCase", input: z.object({ id }), output: done },
});
