import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const incumbentFavoured: Rule = {
  id: "incumbent-favoured",
  summary: "优待现任供应商，或排斥提出过质疑、投诉的经营者",
  standards: { procurement: ["procurement-20-5", "procurement-20-8"], tender: ["bidding-32-4", "bidding-32-7"] },
  risk: "high",
  signs: [
    {
      words: anyOf(
        sentence(
          "(?:原|现任|老|上一(?:服务期|年度|轮)的?)(?:中标|成交|服务|运维)?(?:供应商|承包商|服务商|单位)",
          24,
          "[计记]满分? 按满分 免于 加\\d",
        ),
        phrase("(?:长期|战略)合作(?:单位|伙伴)", 12, "加\\d 乘以 优先"),
        phrase("优先", 6, "现任 原(?:供应商|服务商|中标)"),
      ),
    },
    { words: sentence("提出过", 2, "质疑 异议 投诉", 14, "不得参[加与] 谢绝 不接受"), unless: "虚假 恶意 捏造" },
  ],
  reason: "该条款规定“{words}”，按与采购方以往的关系区别对待投标方。",
  suggestion: "建议删除该项规定，对所有投标方适用相同的资格条件和评审标准。",
  unlawful: ["原中标单位的演示分按满分计。", "曾对本单位的项目提出过投诉的供应商，不得参加。"],
  lawful: ["中标人应与原供应商做好工作交接。"],
};
