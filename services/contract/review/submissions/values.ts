import { catalogue } from "#contract/common/wording.ts";

export const SUBMISSION_STATUSES = ["awaiting", "returned", "concluded", "withdrawn"] as const;

export const submissionStatusNames = catalogue({
  awaiting: { zh: "待审查", en: "Awaiting review" },
  returned: { zh: "已退回", en: "Returned" },
  concluded: { zh: "已办结", en: "Concluded" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
});

export const SUBMISSION_BOXES = ["received", "sent"] as const;

export function submissionLink(documentId: string): string {
  return `/submission?id=${documentId}`;
}
