import { POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const unquantifiedScore: Rule = {
  id: "unquantified-score",
  summary: "Points are left to the panel's impression",
  standards: { procurement: ["order87-55-d"] },
  risk: "low",
  signs: [
    {
      words: anyOf(
        "酌情(?:给分|打分|评分|计分|赋分|加分|扣分)",
        phrase("横向 综合", "比较 对比", 10, POINTS),
        phrase("优 良 好", 4, "得 计", "\\d+[-~—至]\\d+分"),
      ),
    },
    { words: phrase("评[审价]?为优 (?:^|：)优秀?[：得]", "[^。]{0,120}?", POINTS), unless: "履约 考核 每提供 业绩" },
    { words: sentence("较好 较强 较合理 较清晰 较完整 一般", 8, "[得计加]?\\d+[-~—至]\\d+分") },
    {
      words: sentence(
        "优秀? 第一档",
        "的?得?[\\d一二三四五六七八九十]+分",
        4,
        "良好? 第二档",
        "的?得?[\\d一二三四五六七八九十]+分",
      ),
      unless: "履约 考核 业绩 评价结果",
    },
    { words: "总体印象 自行把握 视情况?(?:给分|打分|依次递减) 知名度 市场口碑", with: [POINTS], weak: true },
    { words: phrase("基本 不够", "合理 可行 完整 满足", "的?得?\\d+[-~—至]\\d+分") },
  ],
  reason: "该条款以“{words}”评分，评审因素没有细化、量化到可以核对的指标，评审结果取决于主观判断。",
  suggestion: "建议列明各档得分对应的具体、可核对的指标，每项指标对应确定的分值。",
  unlawful: [
    "评委根据服务方案的优劣酌情打分。",
    "服务方案：优得15分，良得10分，中得5分，差得1分。",
    "样品（10分）：做工好的8-10分，较好的4-7分，一般的1-3分。",
    "培训方案优秀9分，良好6分，一般3分。",
    "评委按对样品的总体印象打分，满分8分。",
    "进度安排合理的得4-6分，基本合理的得1-3分。",
  ],
  lawful: ["服务方案包含应急预案的得2分。"],
};
