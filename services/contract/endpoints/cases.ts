import { z } from "zod";
import { id, moment } from "../fields.ts";
import { FINDING_RISKS } from "../values/review.ts";
import { standard } from "./documents.ts";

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
