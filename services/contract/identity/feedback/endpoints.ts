import { z } from "zod";
import { endpoints, ofOwnAccount, signedInJson } from "#contract/endpoint.ts";
import { day, done, fileInfo, id, line, moment, optional, pageOf, paging, prose } from "#contract/fields.ts";

const note = z.object({
  /** A code of the dictionary `FEEDBACK_TYPE`. */
  type: optional(line(40)),
  content: prose(2000, "feedback.contentMissing"),
  contact: line(100).default(""),
  /** The path of the page that it was sent from. */
  page: line(200).default(""),
});

const feedback = z.object({
  id,
  type: z.string().nullable(),
  content: z.string(),
  contact: z.string(),
  page: z.string(),
  hasScreenshot: z.boolean(),
  /** Null for a visitor who was not signed in. */
  authorName: z.string().nullable(),
  createdAt: moment,
  answer: z.string().nullable(),
  answeredAt: moment.nullable(),
});
export type Feedback = z.output<typeof feedback>;

const ofAdministrator = { ...signedInJson, access: ["administrator"] } as const;

export const feedbackEndpoints = endpoints({
  send: {
    ...ofOwnAccount,
    path: "gs-feedback/insert",
    once: true,
    input: note.extend({ screenshotId: optional(id) }),
    output: done,
  },
  sendAsVisitor: {
    ...signedInJson,
    access: "public",
    path: "gs-feedback/skipValidation/insert",
    input: note,
    output: done,
  },
  listOwn: { ...ofOwnAccount, path: "gs-feedback/localUserUp/page", input: z.object(paging), output: pageOf(feedback) },
  inbox: {
    ...ofAdministrator,
    path: "gs-feedback/page",
    input: z.object({
      show: optional(z.enum(["open", "answered"])),
      from: optional(day),
      to: optional(day),
      ...paging,
    }),
    output: pageOf(feedback),
  },
  answer: {
    ...ofAdministrator,
    path: "gs-feedback/reply",
    input: z.object({ id, answer: prose(2000, "feedback.answerMissing") }),
    output: done,
  },
  screenshot: {
    ...ofOwnAccount,
    method: "GET",
    kind: "download",
    path: "gs-feedback/screenshot",
    input: z.object({ id }),
    output: fileInfo,
  },
});
