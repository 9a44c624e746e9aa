import { phrase, sentence } from "../../concepts/concept.ts";
import { DECIDES, NUMBER } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const openEndedTime: EfficiencyRule = {
  id: "open-ended-time",
  item: "time-limit",
  summary: "不设办理时限，或可以随意延长",
  signs: [
    {
      words: phrase(
        "办理 审批 审核 审查 办结 答复 拨付",
        "时[限间] 期限",
        4,
        "不限 不作(?:要求|限制|规定|统一) 另行(?:通知|确定) 待定 视[^，；。]{0,10}[而确]定 由[^，；。]{0,10}自行(?:掌握|确定)",
      ),
    },
    { words: phrase("不设 不受 不规定", 6, "时限 办理期限 办结期限"), with: [DECIDES] },
    {
      words: sentence("办理 审批 审核 审查 办结 答复", "时[限间] 期限", 10, "可以?", 6, "延长 顺延 延期 推迟"),
      unless: `延长[^；。]{0,12}${NUMBER}个?(?:工作日|日|天|月) 不(?:得)?超过 最长 最多 投标 合同`,
    },
  ],
  isWaiver: true,
  reason: "该条款规定“{words}”，办理期限没有上限，实际上等于不受约束。",
  suggestion: "建议规定明确的期限；确需延长的，写明情形、批准人和最长天数，并告知申请人。",
  flagged: ["审批时限视具体情况而定。", "此类事项的审核不设时限。", "情况复杂的，审批期限可以适当延长。"],
  clean: ["情况复杂的，审批期限可以适当延长，但最长不超过10日。", "不得以审批时限另行通知为由拖延办理。"],
};
