import { phrase, sentence } from "../../concepts/concept.ts";
import { ONLY_THEN } from "../../concepts/demands.ts";
import { SIGNS_OFF } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const serialSignOff: EfficiencyRule = {
  id: "serial-sign-off",
  item: "approval",
  summary: "同一事项逐级、依次、多头审批",
  signs: [
    { words: phrase("逐级 层层 依次 逐一 逐个 逐层", 30, "审批 签字 签批 会签 盖章 审签 报批 签署 批准") },
    { words: sentence(SIGNS_OFF, 16, SIGNS_OFF, 16, SIGNS_OFF, 16, SIGNS_OFF, 6, "后", 4, ONLY_THEN) },
    { words: sentence("签字 签批 会签 盖章", 8, "再 然后", "报 送 经 由 到", 24, "签字 签批 会签 盖章 审批") },
    { words: phrase("[四五六七八4-9][级道个]", 4, "审批 签字 签批 会签 盖章") },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，同一事项须经多个层级或单位先后签批，容易久拖不决。",
  suggestion: "建议明确一个审批主体，合并重复的审核层级；涉及多个部门的，改为同时办理、限时反馈。",
  flagged: [
    "申请材料须经村、镇、县三级逐级审批。",
    "用款申请经科室初审、分管领导复审、财务会签、局长批准后方可办理。",
    "临时占道实行五级审批。",
    "用章申请报科长签字后，再报分管领导签批。",
  ],
  clean: [
    "改变层层审批的做法，实行一个窗口办结。",
    "不得要求企业逐级盖章。",
    "各单位要层层压实责任。",
    "申请经区商务局初审、市商务局复核后公示。",
  ],
};
