import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { DECISIONS, FINDING_RISKS, FINDING_SOURCES, REVIEW_STATUSES } from "#contract/common/findings.ts";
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
  whole,
} from "#contract/fields.ts";
import { PAPER_FORMATS } from "#contract/review/papers/values.ts";
import {
  COMPLAINT_STEPS,
  ENTRY_KINDS,
  FATES,
  HANDLINGS,
  LONGEST_ORDER_TEXT,
  MAX_ATTACHMENTS,
  ORDER_SOURCES,
  ORDER_STATES,
  SIDES,
  URGINGS,
  VERIFICATION_OUTCOMES,
} from "./values.ts";

const orderedFinding = z.object({
  id,
  location: z.string(),
  quote: z.string(),
  citation: z.string(),
  risk: z.enum(FINDING_RISKS),
  reason: z.string(),
  suggestion: z.string(),
});
export type OrderedFinding = z.output<typeof orderedFinding>;

const orderSummary = z.object({
  id,
  number: z.string(),
  source: z.enum(ORDER_SOURCES),
  title: z.string(),
  state: z.enum(ORDER_STATES),
  issuerName: z.string(),
  ownerName: z.string(),
  unitName: z.string(),
  dueOn: z.string(),
  /** The unit's deadline has passed, and it has not answered. */
  isOverdue: z.boolean(),
  /** The next step is the caller's. */
  isWaitingForCaller: z.boolean(),
  handling: z.literal(HANDLINGS).nullable(),
  outcome: z.literal(VERIFICATION_OUTCOMES).nullable(),
  createdAt: moment,
});
export type OrderSummary = z.output<typeof orderSummary>;

const complaint = z.object({
  complainant: z.string(),
  contact: z.string(),
  wording: z.string(),
  receivedOn: z.string(),
  completeBy: z.string().nullable(),
  concludeBy: z.string(),
});
export type Complaint = z.output<typeof complaint>;

const revision = z.object({
  id,
  title: z.string(),
  status: z.enum(REVIEW_STATUSES),
  /** It does not resemble the original, so it clears no finding. */
  isUnlike: z.boolean(),
  /** What became of each of the order's findings. Both lists are empty until there is a result. */
  ordered: z.array(z.object({ id, location: z.string(), quote: z.string(), fate: z.enum(FATES) })),
  /** Every other finding in the revised text. */
  others: z.array(orderedFinding.extend({ decision: z.enum(DECISIONS), source: z.enum(FINDING_SOURCES) })),
});
export type Revision = z.output<typeof revision>;

/** It is unavailable if it is not the caller's to see, or was removed while that was still possible. */
const revisionShown = z.union([revision, z.literal("unavailable")]).nullable();

const entry = z.object({
  id,
  kind: z.enum(ENTRY_KINDS),
  /** The unit does not see it. */
  isInternal: z.boolean(),
  authorName: z.string(),
  at: moment,
  text: z.string(),
  day: z.string().nullable(),
  /** The head who approved an extension, or who is called to an interview. */
  official: z.string(),
  namedUser: z.string().nullable(),
  handling: z.literal(HANDLINGS).nullable(),
  outcome: z.literal(VERIFICATION_OUTCOMES).nullable(),
  attachments: z.array(z.object({ id, name: z.string(), isWithheld: z.boolean() })),
  /** An answer's revised text, which is downloaded like an attachment, and its review. */
  revisedFile: z.object({ id, name: z.string() }).nullable(),
  revision: revisionShown,
});
export type OrderEntry = z.output<typeof entry>;

const order = orderSummary.extend({
  request: z.string(),
  ownerId: id,
  handlerName: z.string().nullable(),
  version: z.number(),
  sides: z.array(z.enum(SIDES)),
  /** Null if there is none, or it is not the caller's to see. */
  document: z.object({ id, title: z.string() }).nullable(),
  findings: z.array(orderedFinding),
  /** The caller is the issuer, and the order is on a complaint or on a complaint's document. */
  isConfidential: z.boolean(),
  /** For the issuer alone. */
  complaint: complaint.nullable(),
  /** The revised text of the latest answer. */
  revision: revisionShown,
  history: z.array(entry),
});
export type WorkOrder = z.output<typeof order>;

export const orderFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  show: optional(z.enum(["waiting", "overdue", ...ORDER_STATES])),
  side: optional(z.enum(SIDES)),
  source: optional(z.enum(ORDER_SOURCES)),
});

const named = z.array(z.object({ id, name: z.string() }));
const fileIds = z.array(id).max(MAX_ATTACHMENTS).default([]);
const text = prose(LONGEST_ORDER_TEXT, "order.textMissing");
const remark = prose(LONGEST_ORDER_TEXT).default("");
const ofOrder = z.object({ id });

/** A decision on the order as its maker saw it. If it has changed since, the call is refused on `overwrite`. */
const asSeen = ofOrder.extend({ version: whole(1, 1_000_000_000), overwrite: z.boolean().default(false) });

const newOrder = z.object({
  title: line(LONGEST_TITLE, "order.titleMissing"),
  request: prose(LONGEST_ORDER_TEXT, "order.requestMissing"),
  unitId: z.guid(says("order.unitMissing")),
  /** Left out, the caller. */
  ownerId: optional(id),
  dueOn: day,
  fileIds,
});

const onFindings = newOrder.extend({
  documentId: id,
  findingIds: z.array(id, says("order.findingsMissing")).min(1, says("order.findingsMissing")).max(1000),
});

const onComplaint = newOrder.extend({
  documentId: optional(id),
  /** The received complaint that this order accepts. Its particulars then replace the four fields below. */
  complaintId: optional(id),
  complainant: line(100).default(""),
  contact: line(200).default(""),
  wording: prose(LONGEST_ORDER_TEXT, "order.complaintMissing"),
  receivedOn: day,
});

const sendingBack = asSeen.extend({ text, dueOn: day });

const closing = asSeen.extend({
  outcome: z.coerce
    .number<number | string>(says("order.outcomeMissing"))
    .pipe(z.literal(VERIFICATION_OUTCOMES, says("order.outcomeMissing"))),
  text,
});

/** Unless it says otherwise, the issuer's note on a complaint is internal, and any other note is for all. */
const note = ofOrder.extend({ text, fileIds, isInternal: z.boolean().optional() });

const question = ofOrder.extend({ expertId: z.guid(says("order.expertMissing")), text });

const official = line(100).default("");

/** `day` is when the unit is to report back, or the day of the interview. */
const urging = ofOrder.extend({ kind: z.enum(URGINGS), day, official, text });

/** Every step in which an issuer writes for others to read, named as its endpoint is. */
const outgoingStep = z.discriminatedUnion("step", [
  onFindings.extend({ step: z.literal("issue") }),
  onComplaint.extend({ step: z.literal("issueOnComplaint") }),
  sendingBack.extend({ step: z.literal("sendBack") }),
  closing.extend({ step: z.literal("close") }),
  note.extend({ step: z.literal("addNote") }),
  urging.extend({ step: z.literal("urge") }),
  question.extend({ step: z.literal("askExpert") }),
]);
export type OutgoingStep = z.output<typeof outgoingStep>;

const anySide = { ...signedInJson, menu: "/workOrder" } as const;
const issuers = { ...anySide, access: SUPERVISORS } as const;
const step = { once: true, output: done } as const;

export const workOrderEndpoints = endpoints({
  list: { ...anySide, path: "gs-work-order/page", input: orderFilters.extend(paging), output: pageOf(orderSummary) },
  get: { ...anySide, method: "GET", path: "gs-work-order/getDetailById", input: ofOrder, output: order },
  choices: {
    ...issuers,
    method: "GET",
    path: "gs-work-order/listChoices",
    input: nothing,
    output: z.object({ units: named, owners: named, experts: named }),
  },
  subject: {
    ...issuers,
    method: "GET",
    path: "gs-work-order/getSubject",
    input: z.object({ documentId: id }),
    /** What an order on this document can hold: its confirmed findings, and the unit that it most likely goes to. */
    output: z.object({
      id,
      title: z.string(),
      unitId: id.nullable(),
      isSealed: z.boolean(),
      findings: z.array(orderedFinding),
    }),
  },
  issue: { ...issuers, once: true, path: "gs-work-order/save", input: onFindings, output: ofOrder },
  issueOnComplaint: {
    ...issuers,
    once: true,
    path: "gs-work-order/saveComplaint",
    input: onComplaint,
    output: ofOrder,
  },
  preview: {
    ...issuers,
    path: "gs-work-order/preview",
    input: outgoingStep,
    /**
     * The order as the unit, or the expert who is asked, would get it after this step, which is not taken. It is null
     * if the step sends nothing out about a complaint.
     */
    output: z.object({ order: order.nullable() }),
  },
  change: {
    ...issuers,
    ...step,
    path: "gs-work-order/update",
    input: asSeen.extend({ ownerId: id, dueOn: day, text: remark }),
  },
  takeUp: { ...anySide, ...step, path: "gs-work-order/accept", input: ofOrder },
  answer: {
    ...anySide,
    ...step,
    path: "gs-work-order/answer",
    input: ofOrder.extend({
      handling: z.coerce
        .number<number | string>(says("order.handlingMissing"))
        .pipe(z.literal(HANDLINGS, says("order.handlingMissing"))),
      text,
      fileIds,
      /** It becomes a draft of the unit's, and is reviewed. That needs `noStateSecrets`. */
      revisedFileId: optional(id),
      noStateSecrets: z.boolean().default(false),
    }),
  },
  sendBack: { ...issuers, ...step, path: "gs-work-order/sendBack", input: sendingBack },
  close: { ...issuers, ...step, path: "gs-work-order/close", input: closing },
  addNote: { ...anySide, ...step, path: "gs-work-order/saveNote", input: note },
  askExpert: { ...issuers, ...step, path: "gs-work-order/askExpert", input: question },
  giveOpinion: { ...anySide, ...step, path: "gs-work-order/saveOpinion", input: ofOrder.extend({ text, fileIds }) },
  moveComplaint: {
    ...issuers,
    ...step,
    path: "gs-work-order/updateComplaint",
    /** `day` is the last day to complete the material, the day when it was completed, or the new day to conclude by. */
    input: ofOrder.extend({ step: z.enum(COMPLAINT_STEPS), day, text, official }),
  },
  urge: { ...issuers, ...step, path: "gs-work-order/urge", input: urging },
  downloadLetter: {
    ...anySide,
    method: "GET",
    kind: "download",
    path: "gs-work-order/downloadLetter",
    /** `id` is that of the reminder or interview in the order's history. */
    input: z.object({ id, format: z.enum(PAPER_FORMATS).default("pdf") }),
    output: fileInfo,
  },
  downloadAttachment: {
    ...anySide,
    method: "GET",
    kind: "download",
    path: "gs-work-order/downloadAttachment",
    input: z.object({ id }),
    output: fileInfo,
  },
});
