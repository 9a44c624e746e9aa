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
  nothing,
  optional,
  pageOf,
  paging,
  prose,
  says,
} from "#contract/fields.ts";
import { LONGEST_ORDER_TEXT } from "#contract/oversight/work-orders/values.ts";
import { COMPLAINT_FILES, COMPLAINT_STATES, GROUNDS, PROGRESS_KINDS } from "./values.ts";

const text = prose(LONGEST_ORDER_TEXT, "order.textMissing");
const fileIds = z.array(id).max(COMPLAINT_FILES.most).default([]);
const code = line(100, "complaint.codeUnknown");
const ofComplaint = z.object({ id });

const told = z.object({
  subject: line(LONGEST_TITLE, "complaint.subjectMissing"),
  wording: prose(LONGEST_ORDER_TEXT, "order.complaintMissing"),
  complainant: line(100).default(""),
  contact: line(200).default(""),
  fileIds,
  /** A random id. The same complaint sent again with it is kept once, and gets the same code. */
  ticket: optional(id),
});

const summary = z.object({ subject: z.string(), state: z.enum(COMPLAINT_STATES), receivedOn: z.string() });

/** All that the holder of a tracking code is shown. */
const progress = summary.extend({
  receiverName: z.string(),
  concludeBy: z.string().nullable(),
  steps: z.array(
    z.object({
      id,
      kind: z.enum(PROGRESS_KINDS),
      text: z.string(),
      completeBy: z.string().nullable(),
      ground: z.enum(GROUNDS).nullable(),
      at: moment,
    }),
  ),
});
export type Progress = z.output<typeof progress>;

const complaint = progress.extend({
  id,
  wording: z.string(),
  complainant: z.string(),
  contact: z.string(),
  orderId: id.nullable(),
  isReplyDue: z.boolean(),
  files: z.array(z.object({ id, name: z.string() })),
});
export type ReceivedComplaint = z.output<typeof complaint>;

const visitors = { ...signedInJson, access: "public" } as const;
const screeners = { ...signedInJson, access: SUPERVISORS, menu: "/workOrder" } as const;
const step = { ...screeners, once: true, output: done } as const;

/** A tracking code travels only in the body of a POST, so that no address or log holds it. */
export const complaintEndpoints = endpoints({
  receiver: {
    ...visitors,
    method: "GET",
    path: "gs-complaint/skipValidation/getReceiver",
    input: nothing,
    output: z.object({ name: z.string().nullable() }),
  },
  setReceiver: {
    ...signedInJson,
    access: "root-administrator",
    path: "gs-complaint/saveReceiver",
    /** The institution's full name. An empty one turns the public form off. */
    input: z.object({ name: line(200).default("") }),
    output: done,
  },
  upload: {
    ...visitors,
    kind: "upload",
    path: "gs-complaint/skipValidation/upload",
    input: z.object({ fileName: line(255) }),
    output: z.object({ fileId: id }),
  },
  send: {
    ...visitors,
    path: "gs-complaint/skipValidation/insert",
    input: told,
    output: z.object({ code: z.string() }),
  },
  follow: { ...visitors, path: "gs-complaint/skipValidation/follow", input: z.object({ code }), output: progress },
  supply: {
    ...visitors,
    path: "gs-complaint/skipValidation/supply",
    input: z.object({ code, text, fileIds }),
    output: progress,
  },
  record: {
    ...screeners,
    path: "gs-complaint/insert",
    input: told.extend({ receivedOn: day }),
    output: z.object({ id, code: z.string() }),
  },
  list: { ...screeners, path: "gs-complaint/page", input: z.object(paging), output: pageOf(summary.extend({ id })) },
  get: { ...screeners, method: "GET", path: "gs-complaint/getDetailById", input: ofComplaint, output: complaint },
  askForMore: { ...step, path: "gs-complaint/askForMore", input: ofComplaint.extend({ text }) },
  recordMore: { ...step, path: "gs-complaint/recordMore", input: ofComplaint.extend({ text, fileIds }) },
  transfer: { ...step, path: "gs-complaint/transfer", input: ofComplaint.extend({ text }) },
  decline: {
    ...step,
    path: "gs-complaint/decline",
    input: ofComplaint.extend({ text, ground: z.enum(GROUNDS, says("complaint.groundMissing")) }),
  },
  reply: { ...step, path: "gs-complaint/reply", input: ofComplaint.extend({ text }) },
  download: {
    ...screeners,
    method: "GET",
    kind: "download",
    path: "gs-complaint/downloadAttachment",
    input: z.object({ id }),
    output: fileInfo,
  },
});
