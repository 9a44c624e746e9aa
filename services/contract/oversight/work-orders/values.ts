import type { Role } from "#contract/common/people.ts";
import { catalogue } from "#contract/common/wording.ts";

export const ORDER_SOURCES = ["findings", "complaint"] as const;
export type OrderSource = (typeof ORDER_SOURCES)[number];

/** Waiting for the unit, waiting for the issuer's check, or done. Sending an answer back opens the order again. */
export const ORDER_STATES = ["open", "answered", "closed"] as const;
export type OrderState = (typeof ORDER_STATES)[number];

/** What a unit did about the document. */
export const HANDLINGS = [1, 2, 3, 4] as const;
export type Handling = (typeof HANDLINGS)[number];
export const REVISED: Handling = 1;

/** How the issuer's verification ended. */
export const VERIFICATION_OUTCOMES = [1, 2, 3, 4] as const;
export type VerificationOutcome = (typeof VERIFICATION_OUTCOMES)[number];
export const CHECK_STOPPED: VerificationOutcome = 3;

/** Those that find a problem for the unit to put right. */
export const PROBLEM_OUTCOMES: readonly VerificationOutcome[] = [2, 4];

/** The parts that a user can have in an order. One person may have several. */
export const SIDES = ["issuer", "unit", "expert"] as const;
export type Side = (typeof SIDES)[number];

/** Who reads an entry of the history: every side, the issuer and its experts, or the issuer alone. */
export const AUDIENCES = ["all", "experts", "issuer"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const COMPLAINT_STEPS = ["completion-asked", "completed", "extended"] as const;

/** 提醒敦促 and 约谈, from 公平竞争审查条例实施办法, articles 43 and 42. */
export const URGINGS = ["urged", "interviewed"] as const;

export const ENTRY_KINDS = [
  "issued",
  "taken",
  "answered",
  "sent-back",
  "closed",
  "note",
  "changed",
  "expert-asked",
  "opinion",
  ...COMPLAINT_STEPS,
  ...URGINGS,
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** What became of a finding in the revised text. It is unverified where only a person can tell. */
export const FATES = ["gone", "remaining", "unverified"] as const;
export type Fate = (typeof FATES)[number];

/** Those who can answer for their unit. */
export const ANSWERERS = ["drafter", "reviewer", "administrator"] as const satisfies Role[];

export const LONGEST_ORDER_TEXT = 5000;
export const MAX_ATTACHMENTS = 10;

/** No rule sets a unit's deadline, so this only fills in the form. */
export const USUAL_DAYS_TO_ANSWER = 30;

/** Both are from 公平竞争审查条例实施办法, article 38. */
export const DAYS_TO_CONCLUDE = 60;
export const WORKING_DAYS_TO_COMPLETE = 7;

export function workOrderLink(id: string): string {
  return `/workOrder?id=${id}`;
}

export const handlingNames = catalogue({
  1: { zh: "修订", en: "Revise" },
  2: { zh: "废止", en: "Repeal" },
  3: { zh: "终止执行", en: "Terminate execution" },
  4: { zh: "其他", en: "Other" },
});

export const outcomeNames = catalogue({
  1: { zh: "移送外部门", en: "Transferred to an outside department" },
  2: { zh: "经核查确认存在问题", en: "Problem confirmed after the check" },
  3: { zh: "中止或终止核查", en: "Check suspended or stopped" },
  4: { zh: "督促修订或废止", en: "Revision or repeal urged" },
});
