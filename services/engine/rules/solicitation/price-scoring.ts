import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const priceScoring: Rule = {
  id: "price-scoring",
  summary: "价格分不按低价优先法计算",
  standards: { procurement: ["order87-55-f", "order87-55-g"] },
  risk: "medium",
  signs: [
    { words: phrase("平均值 平均价 平均数 均价", 10, "为 作为", 2, "评[标审]基准价 基准价") },
    { words: phrase("基准价", 4, "为 = 取 是", 20, "平均 中位数") },
    { words: anyOf(sentence("平均", 14, "作为(?:评[标审])?基准价"), phrase("最接近", 14, "得满分")) },
    { words: phrase("去掉 去除 剔除 舍去", 6, "最高 最低", 8, "报价 投标价") },
  ],
  reason: "该条款规定“{words}”，价格分的计算方法不符合低价优先的法定要求，削弱了价格竞争。",
  suggestion: "建议以满足要求的最低报价为评标基准价，不剔除任何有效报价。",
  unlawful: [
    "以各有效报价的算术平均值作为评标基准价。",
    "评标基准价取有效投标报价的中位数，偏离越大得分越低。",
    "报价最接近预算的得满分。",
    "有效投标人多于五家时，去掉一个最高报价和一个最低报价后再计算价格分。",
  ],
  lawful: ["以满足要求的最低报价为评标基准价。"],
};
