import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST, PREFERS } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

export const localListInTenders: Rule = {
  id: "local-list-in-tenders",
  summary: "要求招标活动执行地方的优先产品名单",
  standards: { policy: ["tender-5-10", "measures-15-2"] },
  risk: "high",
  signs: [
    {
      words: phrase("创新产品 名优[^，；。]{0,3}产品 优先采购产品 地产品", 4, "名单 目录 清单"),
      with: ["招标", anyOf(MUST, PREFERS, "对照")],
      unless: "国家",
    },
  ],
  reason: "该条款要求招标活动执行“{words}”，将地方性扶持政策强加于招标人，排斥名单以外的产品。",
  suggestion: "建议删除招标活动与地方产品名单的关联，由招标人按项目需要确定技术要求。",
  unlawful: ["设备招标须按照本省优先采购产品名单确定范围。"],
  lawful: ["招标人应当执行国家节能产品采购政策。"],
};
