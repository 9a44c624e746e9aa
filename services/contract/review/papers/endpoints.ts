import { z } from "zod";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { fileInfo, id, moment, optional } from "#contract/fields.ts";
import { issuedLetter, paperFormat, voiding } from "../letters/endpoints.ts";
import { CONCLUSIONS } from "../particulars/values.ts";
import { RESERVATIONS } from "./values.ts";

const ofDocument = z.object({ documentId: id });

const download = { ...signedInJson, method: "GET", kind: "download", output: fileInfo } as const;

const papers = z.object({
  /** Those that the caller's institution issued, or that were issued about its document. */
  letters: z.array(issuedLetter.extend({ isOwn: z.boolean(), hasSlip: z.boolean() })),
  /** The review has changed since the body of the institution's saved draft was made. */
  isDraftStale: z.boolean(),
  /** The forms of those institutions' conclusions, oldest first. Without one, the form is a draft. */
  forms: z.array(
    z.object({ id, conclusion: z.enum(CONCLUSIONS), reviewer: z.string(), reachedAt: moment, voided: voiding }),
  ),
  reservations: z.array(z.enum(RESERVATIONS)),
  /** What the annotated original would hold. Null unless the original is a .docx. */
  annotations: z.object({ comments: z.number(), rewrites: z.number() }).nullable(),
});
export type Papers = z.output<typeof papers>;

export const paperEndpoints = endpoints({
  list: { ...signedInJson, path: "gs-paper/listPapers", input: ofDocument, output: papers },
  reviewForm: {
    ...download,
    path: "gs-paper/exportReviewForm",
    /** Without `conclusionId`, it is the form of the latest conclusion that stands. */
    input: ofDocument.extend({ ...paperFormat.shape, conclusionId: optional(id) }),
  },
  annotated: { ...download, path: "gs-paper/exportAnnotated", input: ofDocument },
});
