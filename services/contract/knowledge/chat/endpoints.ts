import { z } from "zod";
import { FINDING_RISKS } from "#contract/common/findings.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import {
  done,
  id,
  line,
  moment,
  nothing,
  noticeShape,
  optional,
  pageOf,
  paging,
  prose,
  says,
  whole,
} from "#contract/fields.ts";
import { modelInUse } from "#contract/identity/quota/endpoints.ts";
import { fileEndpoints } from "#contract/review/documents/upload-endpoints.ts";
import { CHECKLIST } from "./efficiency.ts";
import { CHAT_KINDS, LONGEST_CHAT_TITLE, LONGEST_MESSAGE, LONGEST_PUBLIC_MESSAGE, TURN_STATES } from "./values.ts";

/** A run of plain text. With `source`, it cites the answer's source of that number; 0 is one that was not supplied. */
const run = z.object({
  text: z.string(),
  look: z.enum(["strong", "emphasis", "code"]).optional(),
  source: z.number().optional(),
});
export type Run = z.output<typeof run>;
const runs = z.array(run);

/** A model's Markdown, cut down to what is safe to show. It has no place for markup, a picture or an address. */
const replyBlock = z.union([
  z.object({ type: z.enum(["paragraph", "heading", "quote", "code"]), runs }),
  z.object({ type: z.literal("list"), items: z.array(z.object({ depth: z.number(), marker: z.string(), runs })) }),
  z.object({ type: z.literal("table"), head: z.array(runs), rows: z.array(z.array(runs)) }),
]);
export type ReplyBlock = z.output<typeof replyBlock>;

/** Something in the library that an answer draws on. A visitor is given no `link`. */
const source = z.object({
  number: z.number(),
  type: z.enum(["standard", "article", "case", "checklist", "lesson"]),
  title: z.string(),
  text: z.string(),
  link: z.string().nullable(),
  isFictional: z.boolean(),
});
export type Source = z.output<typeof source>;

/** A finding of the engine, which has a risk and a standard, or a check of the efficiency checklist, which has an item. */
const point = z.object({
  /** Its place among all the points of its text, from 1. A point about the message itself has 0. */
  number: z.number(),
  location: z.string(),
  quote: z.string(),
  reason: z.string(),
  suggestion: z.string(),
  risk: z.enum(FINDING_RISKS).optional(),
  /** It is no suspected clause, but a figure outside its limit or a question that the text cannot settle. */
  isToVerify: z.boolean().optional(),
  standard: z.object({ citation: z.string(), link: z.string().nullable() }).optional(),
  item: z.enum(CHECKLIST).optional(),
});
export type Point = z.output<typeof point>;

/** What the rules and the library say. No model has a hand in it. */
const answer = z.object({
  remarks: z.array(noticeShape),
  /** The parts of the text that were not read. */
  gaps: z.array(noticeShape),
  /** The words of a place that was asked about, where no rule questions them, or a proposed wording as it was checked. */
  passage: z.string().nullable(),
  points: z.array(point),
  sources: z.array(source),
});
export type Answer = z.output<typeof answer>;

const turn = z.object({
  /** Its place in the conversation, from 1. */
  number: z.number(),
  question: z.string(),
  /** The text that it brought. A pasted one has an `excerpt`. */
  text: z.object({ name: z.string(), excerpt: z.string().nullable(), documentId: id.nullable() }).nullable(),
  withoutModel: z.boolean(),
  state: z.enum(TURN_STATES),
  answer: answer.nullable(),
  /** Null if no model was asked. `saw` says how much of the text it was sent. */
  model: z.object({ name: z.string(), saw: noticeShape.nullable() }).nullable(),
  reply: z.array(replyBlock),
  /** Why no model was asked, why the turn failed, or what stopping it cost. */
  note: noticeShape.nullable(),
});
export type Turn = z.output<typeof turn>;

/** The whole turn when its state changes. In between, the reply is its first `kept` blocks and then `blocks`. */
const turnEvent = z.object({ turn: turn.optional(), kept: z.number(), blocks: z.array(replyBlock) });
export type TurnEvent = z.output<typeof turnEvent>;

const conversation = z.object({ id, kind: z.enum(CHAT_KINDS), title: z.string(), updatedAt: moment });
export type ConversationSummary = z.output<typeof conversation>;

const stream = { ...signedInJson, kind: "stream", output: turnEvent.extend({ id }) } as const;

const newTurn = z.object({
  /** Left out, a conversation begins. */
  id: optional(id),
  /** A question, or a text to review. Beside a file it is a question. */
  message: prose(LONGEST_MESSAGE).default(""),
  /** Makes even a short message the text under discussion. */
  asText: z.boolean().default(false),
  fileId: optional(id),
  /** Needed to begin a conversation, and to bring a text. */
  noStateSecrets: z.boolean().default(false),
  withoutModel: z.boolean().default(false),
  /** A second call with the same key follows the first one's turn, and makes no other. */
  repeatKey: optional(line(100)),
});
export type NewTurn = z.output<typeof newTurn>;

const ofTurn = z.object({ id, number: whole(1, 1_000_000) });

/** A conversation is its owner's alone. A turn goes on when its stream is dropped, and ends early only by `stop`. */
export const chatEndpoints = endpoints({
  upload: {
    ...fileEndpoints.upload,
    powers: undefined,
    scopes: [],
    path: "sa-file-baseInfo/uploadFileForModel",
  },
  review: { ...stream, path: "gs-file/reviewByModel", menu: "/chat", input: newTurn },
  efficiency: { ...stream, path: "gs-file/requestForModelByXn", menu: "/aiChat", input: newTurn },
  watch: { ...stream, path: "gs-chat/watchTurn", input: ofTurn },
  stop: { ...signedInJson, path: "gs-chat/stopTurn", input: ofTurn, output: done },
  retry: { ...signedInJson, path: "gs-chat/retryTurn", input: ofTurn, output: done },
  saveAsReview: { ...signedInJson, path: "gs-chat/saveAsReview", input: ofTurn, output: z.object({ documentId: id }) },
  list: {
    ...signedInJson,
    path: "gs-chat/page",
    input: z.object({ kind: z.enum(CHAT_KINDS), ...paging }),
    output: pageOf(conversation),
  },
  get: {
    ...signedInJson,
    path: "gs-chat/getConversation",
    /** A page of turns that ends with `until`, or else with the last. */
    input: z.object({ id, until: optional(whole(1, 1_000_000)) }),
    output: conversation.extend({ turns: z.array(turn), turnCount: z.number() }),
  },
  rename: {
    ...signedInJson,
    path: "gs-chat/rename",
    input: z.object({ id, title: line(LONGEST_CHAT_TITLE, "chat.titleMissing") }),
    output: done,
  },
  remove: { ...signedInJson, path: "gs-chat/remove", input: z.object({ id }), output: done },

  publicTerms: {
    ...signedInJson,
    access: "public",
    method: "GET",
    path: "gs-portal/skipValidation/getChatTerms",
    input: nothing,
    /** The model, if visitors may use it. */
    output: z.object({ model: modelInUse.pick({ name: true }).nullable() }),
  },
  askInPublic: {
    ...stream,
    access: "public",
    path: "gs-portal/skipValidation/chat",
    input: z.object({
      message: prose(LONGEST_PUBLIC_MESSAGE, "chat.messageMissing"),
      noStateSecrets: z.literal(true, says("upload.secretsUnconfirmed")),
      /** How long the model may write, for a caller who shows nothing until the end. */
      seconds: whole(1, 300).default(300),
    }),
    output: turnEvent,
  },
});
