import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "案例", en: "Case" },
  back: { zh: "返回案例库", en: "Back to the cases" },
  standard: { zh: "审查标准", en: "Standard" },
  reason: { zh: "理由", en: "Reason" },
  suggestion: { zh: "修改建议", en: "Suggestion" },
  lesson: { zh: "审查要点", en: "What to learn" },
  source: { zh: "出处", en: "Source" },
  savedBy: { zh: "{name} 保存于 {time}", en: "Saved by {name} on {time}" },
  teachingNote: {
    zh: "本案例为教学而编写，条款、地名和企业均属虚构，不是真实案件，不能作为审查依据。",
    en: "This case was written for teaching. Its clause, places and companies are made up: it is no precedent.",
  },
  remove: { zh: "删除案例", en: "Remove the case" },
  removeWarning: {
    zh: "案例将从案例库中删除。原文件及其审查结果不受影响。",
    en: "The case leaves the library. Its document and finding stay as they are.",
  },
  removed: { zh: "案例已删除。", en: "The case was removed." },
});
