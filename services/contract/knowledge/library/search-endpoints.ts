import { z } from "zod";
import { CATEGORIES, DOCUMENT_KINDS, REVIEW_STATUSES, RISKS } from "#contract/common/findings.ts";
import { inLibrary, keyword, marked } from "#contract/common/full-text/endpoints.ts";
import { standard } from "#contract/common/statutes/endpoints.ts";
import { endpoints } from "#contract/endpoint.ts";
import { id, line, nothing, optional, pageOf, paging, whole } from "#contract/fields.ts";
import { ORIGINS, STAGES } from "#contract/review/documents/values.ts";

const documentHit = z.object({
  id,
  title: marked,
  number: marked,
  issuer: marked,
  excerpt: marked,
  /** The part of the document that the excerpt is from. */
  part: z.number(),
  /** Where the match is in the text. Null if the words are only in the heading. */
  start: z.number().nullable(),
  revision: z.number(),
  hasNewerVersion: z.boolean(),
  issuedOn: z.string().nullable(),
  origin: z.enum(ORIGINS),
  stage: z.enum(STAGES),
  status: z.enum(REVIEW_STATUSES),
  risk: z.enum(RISKS).nullable(),
});
export type DocumentHit = z.output<typeof documentHit>;

const standardHit = standard.pick({ id: true, category: true }).extend({
  citation: marked,
  summary: marked,
  /** Empty until a current edition of the instrument has been imported. */
  text: marked,
});
export type StandardHit = z.output<typeof standardHit>;

const filterChoices = z.object({
  /** The commonest among the documents that the caller may see. */
  issuers: z.array(z.string()),
  years: z.array(z.number()),
  instruments: z.array(z.string()),
});
export type FilterChoices = z.output<typeof filterChoices>;

export const searchEndpoints = endpoints({
  documents: {
    ...inLibrary,
    path: "gs-document/listDocument",
    input: z.object({
      keyword,
      kind: optional(z.enum(DOCUMENT_KINDS)),
      stage: optional(z.enum(STAGES)),
      risk: optional(z.enum(RISKS)),
      /** Only documents with a finding of this category that was not rejected. */
      category: optional(z.enum(CATEGORIES)),
      issuer: optional(line(100)),
      /** The year of issue. */
      year: optional(whole(1000, 9999)),
      ...paging,
    }),
    /** With `hasMore`, `total` is only how many are listed. */
    output: pageOf(documentHit).extend({ hasMore: z.boolean() }),
  },
  filterChoices: { ...inLibrary, path: "gs-document/listAllFilter", input: nothing, output: filterChoices },
  standards: {
    ...inLibrary,
    path: "gs-standard/page",
    input: z.object({ keyword, category: optional(z.enum(CATEGORIES)), instrument: optional(line(100)), ...paging }),
    output: pageOf(standardHit),
  },
});
