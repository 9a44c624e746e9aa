import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, moment, optional, pageOf, paging, prose, says } from "#contract/fields.ts";
import { CONCLUSIONS, LONGEST_STATEMENT } from "../particulars/values.ts";
import { SUBMISSION_BOXES, SUBMISSION_STATUSES } from "./values.ts";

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
});
export type SubmissionSummary = z.output<typeof summary>;

const submission = summary.extend({
  reviewerId: id,
  explanation: z.string(),
  firstOpinion: z.string(),
  /** What is missing, or the opinion that goes with the conclusion. */
  answer: z.string().nullable(),
  endedBy: z.string().nullable(),
  endedAt: moment.nullable(),
  canAnswer: z.boolean(),
});
export type Submission = z.output<typeof submission>;

export const submissionFilters = z.object({
  box: optional(z.enum(SUBMISSION_BOXES)),
  status: optional(z.enum(SUBMISSION_STATUSES)),
  keyword: optional(line(LONGEST_TITLE)),
});

const bySubmitter = { ...signedInJson, access: ["drafter", ...SUPERVISORS] } as const;
const byReviewer = { ...signedInJson, access: SUPERVISORS, menu: "/submissions" } as const;

export const submissionEndpoints = endpoints({
  list: {
    ...bySubmitter,
    menu: "/submissions",
    path: "gs-submission/page",
    /** Those that await an answer come first, the oldest at the top. */
    input: submissionFilters.extend(paging),
    output: pageOf(summary),
  },
  ofDocument: {
    ...signedInJson,
    path: "gs-submission/listByDocument",
    input: z.object({ documentId: id }),
    output: z.object({
      /** Newest first. */
      submissions: z.array(submission),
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
    input: z.object({
      documentId: id,
      reviewerId: z.guid(says("submission.reviewerMissing")),
      explanation: prose(LONGEST_STATEMENT, "submission.explanationMissing"),
      firstOpinion: prose(LONGEST_STATEMENT, "submission.firstOpinionMissing"),
    }),
    output: z.object({ id }),
  },
  withdraw: { ...bySubmitter, path: "gs-submission/withdraw", input: z.object({ id }), output: done },
  sendBack: {
    ...byReviewer,
    path: "gs-submission/sendBack",
    input: z.object({ id, answer: prose(LONGEST_STATEMENT, "submission.lackMissing") }),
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
});
