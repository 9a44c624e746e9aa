import { anyOf, sentence } from "../../concepts/concept.ts";
import { BIDDER } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const unequalInformation: Rule = {
  id: "unequal-information",
  summary: "向不同的投标方提供有差别的项目信息",
  standards: { procurement: ["procurement-20-1"], tender: ["bidding-32-1"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        "答疑 澄清 图纸 资料 报告 清单 预算 需求 信息",
        8,
        "[仅只](?:向|对|提供给|发给|发送|回复|告知|通知)",
        16,
        anyOf(BIDDER, "单位 企业"),
      ),
      unless: "中标 成交 获取 所有 未通过",
    },
  ],
  reason: "该条款规定“{words}”，就同一项目向不同的投标方提供有差别的信息。",
  suggestion: "建议将项目资料和澄清、答疑内容同时提供给所有获取文件的投标方。",
  unlawful: ["详细图纸仅提供给与采购人合作过的供应商。"],
  lawful: ["答疑内容同时发给所有获取文件的供应商。"],
};
