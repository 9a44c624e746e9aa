import { sentence } from "../../concepts/concept.ts";
import { TIME_LIMIT } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const undatedDecision: EfficiencyRule = {
  id: "undated-decision",
  item: "time-limit",
  summary: "规定了受理和决定，但没有规定期限",
  signs: [
    {
      words: sentence(
        "收到 受理 接到",
        8,
        "申请 申报 材料 投诉",
        4,
        "后",
        30,
        "作出[^，；。]{0,10}决定 予以(?:批复|答复|核发|审批) 决定是否 书面答复 核发[^，；。]{0,6}证",
      ),
    },
  ],
  unlessNear: TIME_LIMIT,
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，本条及前后文句均未写明作出决定的期限。",
  suggestion: "建议补充办理期限；本文件其他条款或上位法已有规定的，在此指明。",
  flagged: ["审批机关受理申请后，组织现场核查，并作出是否准予许可的决定。"],
  clean: ["审批机关受理申请后，应在20个工作日内作出是否准予许可的决定。", "受理申请后，在法定期限内作出决定。"],
};
