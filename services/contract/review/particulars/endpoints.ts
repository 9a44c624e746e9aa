import { z } from "zod";
import { GOVERNMENT_LEVELS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, id, line, optional, prose, says, whole } from "#contract/fields.ts";
import type { NoticeKey } from "#contract/notices.ts";
import type { DocumentRecord, Finding } from "../documents/endpoints.ts";
import type { Tender } from "../documents/tender-endpoints.ts";
import { CONSULTED, DOCUMENT_TYPES, EXCEPTION_GROUNDS, LONGEST_STATEMENT } from "./values.ts";

const particulars = z.object({
  /** 0 until something is recorded. */
  version: z.number(),
  documentType: z.literal(DOCUMENT_TYPES).nullable(),
  governmentLevel: z.literal(GOVERNMENT_LEVELS).nullable(),
  sector: z.string().nullable(),
  contact: z.string().nullable(),
  consulted: z.array(z.enum(CONSULTED)),
  consultation: z.string().nullable(),
  expertOpinion: z.string().nullable(),
  exception: z
    .object({
      ground: z.literal(EXCEPTION_GROUNDS),
      effect: z.string().optional(),
      reasons: z.string(),
      noAlternative: z.string(),
      endsOn: z.string().nullable(),
      endCondition: z.string().nullable(),
      termReason: z.string().optional(),
    })
    .nullable(),
  /** A person has read the whole text against the standards. The rules' silence alone answers nothing. */
  isCheckedThrough: z.boolean(),
});
export type Particulars = z.output<typeof particulars>;

/** All that a conclusion or a paper rests on. It is stored with each conclusion, so a new field must be optional. */
export type Review = {
  document: Pick<DocumentRecord, "id" | "title" | "number" | "issuer" | "kind" | "origin" | "stage" | "status">;
  findings: readonly Finding[];
  particulars: Particulars;
  tender?: Tender;
};

const statement = optional(prose(LONGEST_STATEMENT));

/** The fields of a save, before the rules that tie them together. */
export const particularsFields = z.object({
  documentId: id,
  version: whole(0, 1_000_000_000),
  overwrite: z.boolean().default(false),
  documentType: optional(whole(1, 4).pipe(z.literal(DOCUMENT_TYPES))),
  governmentLevel: optional(whole(1, 4).pipe(z.literal(GOVERNMENT_LEVELS))),
  sector: optional(line(100)),
  contact: optional(line(100)),
  consulted: z.array(z.enum(CONSULTED)).max(CONSULTED.length).default([]),
  consultation: statement,
  expertOpinion: statement,
  ground: optional(whole(1, 4).pipe(z.literal(EXCEPTION_GROUNDS))),
  effect: statement,
  reasons: statement,
  noAlternative: statement,
  endsOn: optional(day),
  endCondition: statement,
  termReason: statement,
  isCheckedThrough: z.boolean().default(false),
});

const missing = (field: string, key: NoticeKey): { error: string; path: string[] } => ({ ...says(key), path: [field] });

export const particularsEndpoints = endpoints({
  get: {
    ...signedInJson,
    path: "gs-document/getParticulars",
    input: z.object({ documentId: id }),
    output: particulars,
  },
  save: {
    ...signedInJson,
    path: "gs-document/saveParticulars",
    /** An exception is recorded whole or not at all. */
    input: particularsFields
      .refine(
        ({ ground, effect, reasons, noAlternative, endsOn, endCondition, termReason }) =>
          ground || !(effect || reasons || noAlternative || endsOn || endCondition || termReason),
        missing("ground", "exception.groundMissing"),
      )
      .refine(({ ground, effect }) => !ground || effect, missing("effect", "exception.effectMissing"))
      .refine(({ ground, reasons }) => !ground || reasons, missing("reasons", "exception.reasonsMissing"))
      .refine(
        ({ ground, noAlternative }) => !ground || noAlternative,
        missing("noAlternative", "exception.alternativeMissing"),
      )
      .refine(
        ({ ground, endsOn, endCondition }) => !ground || endsOn || endCondition,
        missing("endsOn", "exception.endMissing"),
      )
      .refine(({ ground, termReason }) => !ground || termReason, missing("termReason", "exception.termReasonMissing")),
    output: done,
  },
});
