import { catalogue } from "#contract/common/wording.ts";

export const COMPLAINT_STATES = ["waiting", "asked", "accepted", "transferred", "declined", "replied"] as const;
export type ComplaintState = (typeof COMPLAINT_STATES)[number];

/** The states in which a complaint is still being screened. */
export const UNSCREENED: readonly ComplaintState[] = ["waiting", "asked"];

/** The complainant reads every one of these steps. Working notes belong in the work order. */
export const PROGRESS_KINDS = ["asked", "supplied", "accepted", "transferred", "declined", "replied"] as const;

/** Why a complaint is not checked, after 公平竞争审查条例实施办法, article 38. */
export const GROUNDS = ["outside", "uncompleted", "unclear"] as const;

export const COMPLAINT_FILES = { most: 5, megabytes: 10 };
export const COMPLAINTS_PATH = "/workOrder/complaints";

export function complaintLink(id: string): string {
  return `${COMPLAINTS_PATH}?id=${id}`;
}

export const progressNames = catalogue({
  waiting: { zh: "待审核", en: "Awaiting screening" },
  asked: { zh: "要求补正", en: "More asked for" },
  supplied: { zh: "已补正", en: "More supplied" },
  accepted: { zh: "已受理", en: "Accepted" },
  transferred: { zh: "已移送", en: "Transferred" },
  declined: { zh: "不予核查", en: "Not to be checked" },
  replied: { zh: "已答复", en: "Replied to" },
});

export const groundNames = catalogue({
  outside: { zh: "所反映的事项与公平竞争审查制度无关", en: "The matter does not concern fair competition review" },
  uncompleted: { zh: "补正期限已过，未收到补正材料", en: "Nothing more arrived within the time allowed" },
  unclear: { zh: "材料经补正，仍看不出举报针对什么", en: "Even with more material, its subject cannot be told" },
});
