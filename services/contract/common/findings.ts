import { catalogue } from "./wording.ts";

export const FINDING_RISKS = ["high", "medium", "low"] as const;
export type FindingRisk = (typeof FINDING_RISKS)[number];

export const RISKS = [...FINDING_RISKS, "none"] as const;
export type Risk = (typeof RISKS)[number];

export const CATEGORIES = ["market-access", "free-flow", "costs", "conduct", "tendering", "procurement"] as const;
export type Category = (typeof CATEGORIES)[number];

/** A policy measure, a single tender under the tendering law, or a single government purchase. */
export const DOCUMENT_KINDS = ["policy", "tender", "procurement"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

export const REVIEW_OUTCOMES = ["reviewed", "partial", "failed"] as const;

export const REVIEW_STATUSES = ["queued", "analysing", ...REVIEW_OUTCOMES] as const;
export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

export const DECISIONS = ["suspected", "confirmed", "rejected"] as const;
export type Decision = (typeof DECISIONS)[number];

/** What a finding's history records. "suspected" undoes a decision, and the last four change none. */
export const FINDING_ACTS = [...DECISIONS, "objection", "exempted", "restored", "corrected"] as const;

/** What a finding's exemption means to a reader. That of an institution beneath theirs, or beside it, is not binding. */
export const EXEMPTION_STATES = ["set-aside", "not-binding", "withdrawn"] as const;
export type ExemptionState = (typeof EXEMPTION_STATES)[number];

/**
 * Who raised a finding: a rule, the learned scorer on its own, a person, or the large model. A check is the engine's
 * too, but is no suspected clause: it is a figure outside its limit, or a question that the text cannot settle.
 */
export const FINDING_SOURCES = ["rule", "scorer", "reviewer", "model", "check"] as const;
export type FindingSource = (typeof FINDING_SOURCES)[number];

/** An open question is counted in no statistic until it is confirmed. A figure outside its limit has a higher risk. */
export function isOpenQuestion({ source, risk }: { source: FindingSource; risk: FindingRisk }): boolean {
  return source === "check" && risk === "low";
}

/** What a person added is never raised again, and the same figure may be lawful in one tender and not in the next. */
export function canBeExempt(finding: { source: FindingSource; risk: FindingRisk }): boolean {
  return finding.source === "check" ? isOpenQuestion(finding) : finding.source !== "reviewer";
}

/** A figure outside its limit. What is wrong with it lies in its reason, since the same line may pass another time. */
export function isFigure(finding: { source: FindingSource; risk: FindingRisk }): boolean {
  return finding.source === "check" && !isOpenQuestion(finding);
}

/** The rule of the check that asks a person to look at pictures. Its quote is only the text that stands next to one. */
export const PICTURE_CHECK = "skimmed-pictures";

export const QUOTE_LENGTH = { min: 6, max: 300 } as const;

/** A review's risk is that of its worst finding. Only a document that was read whole can be given "none". */
export function overallRisk(status: ReviewStatus, risks: readonly FindingRisk[]): Risk | null {
  return FINDING_RISKS.find((risk) => risks.includes(risk)) ?? (status === "reviewed" ? "none" : null);
}

export function isPending(status: ReviewStatus): status is "queued" | "analysing" {
  return status === "queued" || status === "analysing";
}

export const riskNames = catalogue({
  high: { zh: "高风险", en: "High risk" },
  medium: { zh: "中风险", en: "Medium risk" },
  low: { zh: "低风险", en: "Low risk" },
  none: { zh: "未发现疑似条款", en: "No suspected clause found" },
});

export const categoryNames = catalogue({
  "market-access": { zh: "市场准入和退出", en: "Market access and exit" },
  "free-flow": { zh: "商品和要素流动", en: "Free flow of goods and factors" },
  costs: { zh: "生产经营成本", en: "Business costs" },
  conduct: { zh: "生产经营行为", en: "Business conduct" },
  tendering: { zh: "招标投标", en: "Tendering" },
  procurement: { zh: "政府采购", en: "Government procurement" },
});
