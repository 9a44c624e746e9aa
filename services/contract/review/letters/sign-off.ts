/** An institution's path from a draft to an issued letter. Papers take the Chinese names, and screens either. */
import { catalogue } from "#contract/common/wording.ts";

export const SIGN_OFF_STEPS = ["handle", "check", "sign"] as const;
export type SignOffStep = (typeof SIGN_OFF_STEPS)[number];

/** The steps at which a draft can wait. */
export const APPROVING_STEPS = ["check", "sign"] as const satisfies SignOffStep[];

export const stepNames = catalogue({
  handle: { zh: "承办", en: "Handling" },
  check: { zh: "审核", en: "Checking" },
  sign: { zh: "签发", en: "Signing" },
});

/** The ids of the people named for each step. Nobody is named for two. */
export type SignOffPath = Record<SignOffStep, string[]>;

export const VERDICTS = ["agreed", "returned", "withdrawn"] as const;

export const verdictNames = catalogue({
  returned: { zh: "退回", en: "Sent back" },
  withdrawn: { zh: "撤回", en: "Withdrawn" },
});

/** `isStandIn` is for someone who acted because all the people named for the step had left. */
export type Opinion = {
  step: SignOffStep;
  verdict: (typeof VERDICTS)[number];
  text: string;
  userId: string;
  name: string;
  isStandIn: boolean;
  at: string;
};

export const LONGEST_OPINION = 1000;
