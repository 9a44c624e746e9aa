import { z } from "zod";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, moment, optional, prose, versioned } from "#contract/fields.ts";
import { APPROVING_STEPS, LONGEST_OPINION, SIGN_OFF_STEPS, VERDICTS } from "./sign-off.ts";

const opinion = z.object({
  step: z.enum(SIGN_OFF_STEPS),
  verdict: z.enum(VERDICTS),
  text: z.string(),
  userId: id,
  name: z.string(),
  isStandIn: z.boolean(),
  at: moment,
});

const signOff = z.object({
  /** Who may send a draft for approval. Null where one person signs alone. */
  handlers: z.array(z.string()).nullable(),
  mayStart: z.boolean(),
  mayVoid: z.boolean(),
  /** Those given on the letter that stands, or else on the draft. Oldest first. */
  opinions: z.array(opinion),
  waiting: z
    .object({
      id,
      step: z.enum(APPROVING_STEPS),
      people: z.array(z.string()),
      /** They act in the place of named people who have left. */
      areStandIns: z.boolean(),
      mayAct: z.boolean(),
      mayWithdraw: z.boolean(),
      /** The review has changed since it was sent, so it can only be sent back or withdrawn. */
      isOutdated: z.boolean(),
    })
    .nullable(),
});
export type SignOff = z.output<typeof signOff>;

const wording = z.object({
  /** The name in red. Left empty, it is the letter's issuer. */
  letterhead: line(60).default(""),
  /** Stands before a new letter's first sentence. */
  opening: line(500).default(""),
  /** Ends a new letter's body. */
  closing: prose(1000).default(""),
  contact: line(100).default(""),
  copyTo: line(300).default(""),
});
export type StandingWording = z.output<typeof wording>;

const named = z.array(id).max(200).default([]);
const people = { handle: named, check: named, sign: named };

const settings = wording.extend({
  institutionId: id,
  institution: z.string(),
  version: z.number(),
  hasPath: z.boolean(),
  ...people,
  /** Those who can be named. */
  members: z.array(z.object({ id, name: z.string() })),
});
export type LetterSettings = z.output<typeof settings>;

const bySupervisor = { ...signedInJson, access: SUPERVISORS } as const;
const byAdministrator = { ...signedInJson, access: ["administrator"] } as const;

const given = prose(LONGEST_OPINION, "signOff.opinionMissing");
/** The step is the one that the caller saw it wait at. */
const answer = z.object({ id, step: z.enum(APPROVING_STEPS), opinion: given });

export const signOffEndpoints = endpoints({
  get: { ...signedInJson, path: "gs-letter/getSignOff", input: z.object({ documentId: id }), output: signOff },
  start: {
    ...bySupervisor,
    once: true,
    path: "gs-letter/startApproval",
    /** `version` and `isStillRight` are as for issuing a letter. */
    input: z.object({
      documentId: id,
      version: versioned.version,
      isStillRight: z.boolean().default(false),
      opinion: given,
    }),
    output: z.object({ id }),
  },
  agree: {
    ...bySupervisor,
    path: "gs-letter/agreeApproval",
    /** Agreeing at the last step issues the letter, under `number` if that is given. */
    input: answer.extend({ number: optional(line(60)) }),
    output: z.object({ issued: z.object({ id, number: z.string() }).nullable() }),
  },
  sendBack: { ...bySupervisor, path: "gs-letter/returnApproval", input: answer, output: done },
  withdraw: { ...bySupervisor, path: "gs-letter/withdrawApproval", input: z.object({ id }), output: done },
  settings: {
    ...byAdministrator,
    path: "gs-letter/getSettings",
    /** Left out, it is the caller's institution. */
    input: z.object({ institutionId: optional(id) }),
    output: settings,
  },
  saveSettings: {
    ...byAdministrator,
    path: "gs-letter/saveSettings",
    input: wording.extend({ institutionId: optional(id), ...versioned, hasPath: z.boolean(), ...people }),
    output: done,
  },
});
