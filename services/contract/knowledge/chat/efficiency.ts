import { catalogue } from "#contract/common/wording.ts";

/** What the review for organ efficiency (机关效能) looks for. */
export const CHECKLIST = ["approval", "proof", "time-limit", "responsibility", "reporting"] as const;
export type ChecklistItem = (typeof CHECKLIST)[number];

export const checklistNames = catalogue({
  approval: { zh: "增设审批环节", en: "Added approval steps" },
  proof: { zh: "重复索要证明", en: "Repeated proofs" },
  "time-limit": { zh: "办理时限缺失", en: "Missing time limits" },
  responsibility: { zh: "职责不清", en: "Unclear responsibility" },
  reporting: { zh: "不必要的报送", en: "Needless reporting" },
});
