import { sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const unlistedCriteria: Rule = {
  id: "unlisted-criteria",
  summary: "允许评委采用文件未载明的评审因素",
  standards: { procurement: ["order87-55-c"] },
  risk: "medium",
  signs: [
    {
      words: sentence(
        "评[标审](?:委员会|小组) 评委",
        4,
        "可以? 有权",
        14,
        "增加 增设 补充 调整 另行确定",
        12,
        "评分 评审因素 评审标准 分值",
      ),
    },
  ],
  reason: "该条款规定“{words}”，允许采用招标文件未载明的评审因素，供应商无法事先知悉评审标准。",
  suggestion: "建议删除该项授权，全部评审因素和分值均在招标文件中载明。",
  unlawful: ["评标委员会可根据现场情况增加评分项目。"],
  lawful: ["评标委员会应按招标文件载明的标准评分。"],
};
