import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import {
  day,
  done,
  fileInfo,
  id,
  line,
  moment,
  noticeShape,
  optional,
  pageOf,
  paging,
  prose,
  says,
} from "#contract/fields.ts";
import { CONCLUSIONS, LONGEST_STATEMENT } from "../particulars/values.ts";
import {
  ATTACHMENT_KINDS,
  CASE_STATES,
  MATERIALS,
  MAX_CASE_ATTACHMENTS,
  SUBMISSION_BOXES,
  SUBMISSION_STATUSES,
} from "./values.ts";

const summary = z.object({
  id,
  documentId: id,
  title: z.string(),
  revision: z.number(),
  /** The institutions that it goes between. */
  from: z.string(),
  to: z.string(),
  submittedBy: z.string(),
  submittedAt: moment,
  status: z.enum(SUBMISSION_STATUSES),
  conclusion: z.enum(CONCLUSIONS).nullable(),
  caseId: id,
  receiptNumber: z.string(),
  /** The day on which the case's first submission arrived. */
  openedOn: z.string(),
  isOnPaper: z.boolean(),
  handler: z.string().nullable(),
  /** Where this submission left its case. */
  state: z.enum(CASE_STATES),
  /** The day by which whoever has it must act: the reviewers while it awaits them, and then the drafter. */
  deadline: z.string().nullable(),
});
export type SubmissionSummary = z.output<typeof summary>;

const submission = summary.extend({
  reviewerId: id,
  handlerId: id.nullable(),
  explanation: z.string(),
  firstOpinion: z.string(),
  /** What the reviewers found missing. It is null until they have checked. */
  lacking: z.array(z.enum(MATERIALS)).nullable(),
  /** What is missing, or the opinion that goes with the conclusion. */
  answer: z.string().nullable(),
  endedBy: z.string().nullable(),
  endedAt: moment.nullable(),
  canAnswer: z.boolean(),
});
export type Submission = z.output<typeof submission>;

const step = z.object({
  what: noticeShape,
  by: z.string(),
  at: moment,
  documentId: id,
  text: z.string().nullable(),
  conclusion: z.enum(CONCLUSIONS).nullable().default(null),
  lacking: z.array(z.enum(MATERIALS)).default([]),
});
export type CaseStep = z.output<typeof step>;

const attachment = z.object({ id, submissionId: id, kind: z.enum(ATTACHMENT_KINDS), name: z.string() });
export type CaseAttachment = z.output<typeof attachment>;

const caseFile = z.object({
  /** The submission that says where the case stands: the latest, unless that was withdrawn. */
  current: submission,
  /** Oldest first. */
  history: z.array(step),
  attachments: z.array(attachment),
  /** Those who could handle it. It is empty unless the caller is one of them. */
  handlers: z.array(z.object({ id, name: z.string() })),
});
export type CaseFile = z.output<typeof caseFile>;

export const submissionFilters = z.object({
  box: optional(z.enum(SUBMISSION_BOXES)),
  status: optional(z.enum(SUBMISSION_STATUSES)),
  state: optional(z.enum(CASE_STATES)),
  keyword: optional(line(LONGEST_TITLE)),
  /** The days between which the case was opened. */
  from: optional(day),
  to: optional(day),
});

/** Uploaded files that go with a submission. They are stored, and never reviewed. */
const attachments = z
  .array(z.object({ kind: z.enum(ATTACHMENT_KINDS), fileId: id }))
  .max(MAX_CASE_ATTACHMENTS)
  .default([]);

const bySubmitter = { ...signedInJson, access: ["drafter", ...SUPERVISORS] } as const;
const byReviewer = { ...signedInJson, access: SUPERVISORS, menu: "/submissions" } as const;
const download = { method: "GET", kind: "download", output: fileInfo } as const;

export const submissionEndpoints = endpoints({
  list: {
    ...bySubmitter,
    menu: "/submissions",
    path: "gs-submission/page",
    /** Those that await an answer come first, the soonest due at the top. `byCase` gives each case's current one. */
    input: submissionFilters.extend({ ...paging, byCase: z.boolean().default(false) }),
    output: pageOf(summary),
  },
  exportRegister: {
    ...bySubmitter,
    ...download,
    menu: "/submissions",
    path: "gs-submission/exportRegister",
    input: submissionFilters,
  },
  ofDocument: {
    ...signedInJson,
    path: "gs-submission/listByDocument",
    input: z.object({ documentId: id }),
    output: z.object({
      /** Those of this version, newest first. */
      submissions: z.array(submission),
      /** One for each institution that any version was submitted to, the latest first. */
      cases: z.array(caseFile),
      /** The latest submission of any version, which the next one takes its material from. */
      earlier: submission.nullable(),
      /** The institutions that the caller could submit to, the likeliest first. */
      reviewers: z.array(z.object({ id, name: z.string() })),
      /** For a caller who can answer, a fingerprint of the review as it stands. */
      basis: z.string().nullable(),
    }),
  },
  submit: {
    ...bySubmitter,
    once: true,
    path: "gs-submission/save",
    /** What is left out is taken from the earlier submission. Each statement is needed as text or as an attachment. */
    input: z.object({
      documentId: id,
      reviewerId: z.guid(says("submission.reviewerMissing")).toLowerCase().optional(),
      explanation: prose(LONGEST_STATEMENT).optional(),
      firstOpinion: prose(LONGEST_STATEMENT).optional(),
      attachments,
      /** Attachments of the earlier submission that do not go with this one. */
      leftOut: z.array(id).max(MAX_CASE_ATTACHMENTS).default([]),
      /** For a case that came on paper. Left out, it is today. */
      receivedOn: optional(day),
    }),
    output: z.object({ id }),
  },
  register: {
    ...byReviewer,
    once: true,
    path: "gs-submission/register",
    /** A draft that another unit sent on paper. Only `fileId` is reviewed. */
    input: z.object({
      fileId: id,
      noStateSecrets: z.literal(true, says("upload.secretsUnconfirmed")),
      drafter: line(100, "case.drafterMissing"),
      receivedOn: optional(day),
      attachments,
    }),
    output: z.object({ id, documentId: id, receiptNumber: z.string() }),
  },
  arrange: {
    ...byReviewer,
    path: "gs-submission/arrange",
    /** What is left out stays as it is. Only a case that came on paper takes `drafter`. */
    input: z.object({ id, handlerId: optional(id), deadline: optional(day), drafter: optional(line(100)) }),
    output: done,
  },
  findComplete: { ...byReviewer, path: "gs-submission/findComplete", input: z.object({ id }), output: done },
  withdraw: { ...bySubmitter, path: "gs-submission/withdraw", input: z.object({ id }), output: done },
  sendBack: {
    ...byReviewer,
    path: "gs-submission/sendBack",
    /** It needs `lacking` or `answer`. */
    input: z.object({
      id,
      lacking: z.array(z.enum(MATERIALS)).max(MATERIALS.length).default([]),
      answer: prose(LONGEST_STATEMENT).default(""),
      replyBy: optional(day),
    }),
    output: done,
  },
  conclude: {
    ...byReviewer,
    path: "gs-submission/conclude",
    input: z.object({
      id,
      conclusion: z.enum(CONCLUSIONS, says("conclusion.missing")),
      answer: prose(LONGEST_STATEMENT, "submission.opinionMissing"),
      /** The fingerprint that the caller read. With it, nothing is concluded on a review that has changed since. */
      basis: optional(z.string().max(64)),
    }),
    output: done,
  },
  stop: {
    ...byReviewer,
    path: "gs-submission/stop",
    /** Ends a case that the drafter has not completed or revised. It clears nothing. */
    input: z.object({ id, reason: prose(LONGEST_STATEMENT, "case.reasonMissing") }),
    output: done,
  },
  downloadAttachment: {
    ...signedInJson,
    ...download,
    path: "gs-submission/downloadAttachment",
    input: z.object({ id }),
  },
  downloadCase: { ...signedInJson, ...download, path: "gs-submission/downloadCase", input: z.object({ caseId: id }) },
});
