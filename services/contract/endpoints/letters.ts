import { z } from "zod";
import { endpoints, signedInJson } from "../endpoint.ts";
import { day, fileInfo, id, line, moment, prose, whole } from "../fields.ts";
import { LONGEST_LETTER_BODY } from "../values/letter.ts";

const letterText = z.object({
  title: line(300, "letter.titleMissing"),
  number: line(60).default(""),
  addressee: line(200).default(""),
  body: prose(LONGEST_LETTER_BODY, "letter.bodyMissing"),
  issuer: line(100, "letter.issuerMissing"),
  date: day,
});

/** A fingerprint of the review that a letter's body was made from. */
const basis = z.string().max(64);

const letter = z.object({
  text: z.record(letterText.keyof(), z.string()),
  /** 0 for a letter that was made just now from the findings, and has never been saved. */
  version: z.number(),
  savedAt: moment.nullable(),
  basis,
  /** The review has changed since the body was made. */
  isStale: z.boolean(),
});
export type Letter = z.output<typeof letter>;

const ofDocument = z.object({ documentId: id });

/** An institution has one advice letter for each document, which no other institution sees. */
export const letterEndpoints = endpoints({
  get: { ...signedInJson, path: "gs-letter/getLetter", input: ofDocument, output: letter },
  save: {
    ...signedInJson,
    path: "gs-letter/saveLetter",
    input: ofDocument.extend({
      ...letterText.shape,
      basis,
      /** The version that the editor began from. If someone else has saved since, the call is refused. */
      version: whole(0, 1_000_000_000),
      /** Made up by the editor when it opens, so that its own earlier saves are no conflict. */
      editorId: id,
      overwrite: z.boolean().default(false),
    }),
    output: z.object({ savedAt: moment }),
  },
  rebuild: { ...signedInJson, path: "gs-letter/rebuildLetter", input: ofDocument, output: letter },
  download: {
    ...signedInJson,
    method: "GET",
    kind: "download",
    path: "gs-letter/exportLetter",
    input: ofDocument,
    output: fileInfo,
  },
});
