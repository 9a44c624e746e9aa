import { catalogue } from "#contract/common/wording.ts";

export const SUBMISSION_STATUSES = ["awaiting", "returned", "concluded", "withdrawn"] as const;

export const SUBMISSION_BOXES = ["received", "sent"] as const;

export function submissionLink(documentId: string): string {
  return `/submission?id=${documentId}`;
}

/** Where a case stands. "revising" follows the conclusion 修改后出台, until a revised version has been concluded on. */
export const CASE_STATES = ["awaiting", "returned", "revising", "closed", "stopped", "withdrawn"] as const;
export type CaseState = (typeof CASE_STATES)[number];

export const caseStateNames = catalogue({
  awaiting: { zh: "待审查", en: "Awaiting review" },
  returned: { zh: "退回补正", en: "Returned" },
  revising: { zh: "待报修改稿", en: "Awaiting the revision" },
  closed: { zh: "已办结", en: "Closed" },
  stopped: { zh: "已终止", en: "Discontinued" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
});

export function isWithDrafter(state: CaseState): boolean {
  return state === "returned" || state === "revising";
}

export function isClosed(state: CaseState): boolean {
  return state === "closed" || state === "stopped";
}

/** No rule sets either period, so the reviewers can change the day that it gives. */
export const WORKING_DAYS_TO_REVIEW = 10;
export const WORKING_DAYS_TO_MEND = 5;

export const ATTACHMENT_KINDS = ["explanation", "firstOpinion", "adoption", "other"] as const;
export type AttachmentKind = (typeof ATTACHMENT_KINDS)[number];

export const attachmentKindNames = catalogue({
  explanation: { zh: "起草说明", en: "Explanation of the draft" },
  firstOpinion: { zh: "初审意见", en: "First opinion" },
  adoption: { zh: "采纳情况", en: "What was taken up" },
  other: { zh: "其他材料", en: "Other material" },
});

export const MAX_CASE_ATTACHMENTS = 12;
export const MAX_REGISTER_ROWS = 5000;

/** What article 31 of the 实施办法 asks of a submission. */
export const MATERIALS = ["draft", "explanation", "basis", "uptake", "firstOpinion", "consultation", "other"] as const;

export const materialNames = catalogue({
  draft: { zh: "草案全文", en: "The whole draft" },
  explanation: { zh: "起草说明", en: "An explanation of the draft" },
  basis: { zh: "说明中写明的制定依据", en: "Its legal basis, stated in the explanation" },
  uptake: { zh: "说明中写明的各方意见和采纳结果", en: "What was said and taken up, stated in the explanation" },
  firstOpinion: { zh: "对照审查标准作出的初审意见", en: "A first opinion against the standards" },
  consultation: { zh: "已向有关方面征求意见", en: "The consultation that the regulation requires" },
  other: { zh: "审查所需的其他材料", en: "Anything else that the review needs" },
});
