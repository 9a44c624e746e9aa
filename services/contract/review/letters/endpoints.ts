import { z } from "zod";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, fileInfo, id, line, moment, noticeShape, optional, prose, says, whole } from "#contract/fields.ts";
import { PAPER_FORMATS } from "../papers/values.ts";
import { CONCLUSIONS } from "../particulars/values.ts";
import { LONGEST_OPINION } from "./sign-off.ts";
import { LONGEST_LETTER_BODY } from "./values.ts";

const letterText = z.object({
  title: line(300, "letter.titleMissing"),
  number: line(60).default(""),
  addressee: line(200).default(""),
  body: prose(LONGEST_LETTER_BODY, "letter.bodyMissing"),
  issuer: line(100, "letter.issuerMissing"),
  date: day,
});

/** One that a save leaves out stays as it is. */
const furtherText = z.object({
  contact: line(100).optional(),
  replyBy: z.union([z.literal(""), day], says("form.badDay")).optional(),
  copyTo: line(300).optional(),
});

export const voiding = z.object({ reason: z.string(), by: z.string(), at: moment }).nullable();

/** A fingerprint of the review that a letter's body was made from. */
const basis = z.string().max(64);

export const issuedLetter = z.object({
  id,
  documentId: id,
  number: z.string(),
  issuer: z.string(),
  conclusion: z.enum(CONCLUSIONS),
  issuedBy: z.string(),
  issuedAt: moment,
  voided: voiding,
});
export type IssuedLetter = z.output<typeof issuedLetter>;

const letter = z.object({
  text: z.object({
    title: z.string(),
    number: z.string(),
    addressee: z.string(),
    body: z.string(),
    issuer: z.string(),
    date: z.string(),
    contact: z.string().optional(),
    replyBy: z.string().optional(),
    copyTo: z.string().optional(),
  }),
  /** The name in red. If it is empty, that is the issuer's. */
  letterhead: z.string(),
  /** The table of clauses. A row of one cell heads those of a problem. */
  annex: z.array(z.array(z.string())),
  /** The number of the voided letter whose place this one takes. */
  replaces: z.string().nullable(),
  /** 0 for a letter that was made just now from the findings, and has never been saved. */
  version: z.number(),
  savedAt: moment.nullable(),
  basis,
  /** The review has changed since the body was made. */
  isStale: z.boolean(),
  conclusion: z.enum(CONCLUSIONS).nullable(),
  /** Why the review does not bear that conclusion, which keeps the letter from being issued. */
  objection: noticeShape.nullable(),
  /** Once it is issued, `text` is the whole letter as it went out. */
  issued: issuedLetter.nullable(),
  /** The number that it would be issued under. Null for a caller who may not issue it. */
  nextNumber: z.string().nullable(),
});
export type Letter = z.output<typeof letter>;

const ofDocument = z.object({ documentId: id });

export const paperFormat = z.object({ format: z.enum(PAPER_FORMATS).default("docx") });

const download = { ...signedInJson, method: "GET", kind: "download", output: fileInfo } as const;

/** An institution has one advice letter for each document, besides any that it voided. No other institution sees its draft. */
export const letterEndpoints = endpoints({
  get: { ...signedInJson, path: "gs-letter/getLetter", input: ofDocument, output: letter },
  save: {
    ...signedInJson,
    path: "gs-letter/saveLetter",
    input: ofDocument.extend({
      ...letterText.shape,
      ...furtherText.shape,
      conclusion: optional(z.enum(CONCLUSIONS)),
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
  issue: {
    ...signedInJson,
    access: SUPERVISORS,
    once: true,
    path: "gs-letter/issueLetter",
    /** Refused where the institution has set a path. `signOff` issues the letter there. */
    input: ofDocument.extend({
      /** The version of the saved draft that the caller read. */
      version: whole(0, 1_000_000_000),
      /** Left out, the draft's own number, or else the institution's next. */
      number: optional(line(60)),
      /** Issues a body that was made before the review last changed. */
      isStillRight: z.boolean().default(false),
      opinion: prose(LONGEST_OPINION).default(""),
    }),
    output: z.object({ id, number: z.string() }),
  },
  void: {
    ...signedInJson,
    access: SUPERVISORS,
    path: "gs-letter/voidLetter",
    input: z.object({
      id,
      reason: line(300, "letter.voidReasonMissing"),
      /** Opens the review again. Without it, the replacement must have the same conclusion. */
      withdrawsConclusion: z.boolean().default(false),
    }),
    output: done,
  },
  download: { ...download, path: "gs-letter/exportLetter", input: ofDocument.extend(paperFormat.shape) },
  downloadIssued: { ...download, path: "gs-letter/exportIssuedLetter", input: paperFormat.extend({ id }) },
  downloadSlip: {
    ...download,
    path: "gs-letter/exportApprovalSlip",
    /** Without `letterId`, it is the 审批单 of the letter that stands, or else of the draft. */
    input: ofDocument.extend({ ...paperFormat.shape, letterId: optional(id) }),
  },
});
