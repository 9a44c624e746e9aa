import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, ONLY_THEN } from "../../concepts/demands.ts";
import { OUTSIDE, OUTSIDE_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const doubleInspection: Rule = {
  id: "double-inspection",
  summary: "对外来商品另设检验要求或技术标准",
  standards: { policy: ["measures-13-1"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        OUTSIDE_GOODS,
        30,
        "重新 再次 重复 另行 二次 逐批 批批 每批次? 额外 加倍 还[须应需] 另[须需]",
        14,
        "检验 检测 检疫 认证 抽检 鉴定 送检 评审 复检",
      ),
    },
    { words: sentence(OUTSIDE_GOODS, 30, "复检 复验 抽检(?:比例|频次) 加严 高于 严于") },
    {
      words: sentence(
        anyOf(OUTSIDE_GOODS, phrase(OUTSIDE, "转入 迁入 调入")),
        24,
        anyOf(MUST, ONLY_THEN),
        20,
        "标准 检验 检测 认证 备案 登记",
      ),
      weak: true,
    },
  ],
  excuses: ["equal-treatment", "national-basis"],
  reason: "该条款规定“{words}”，对外地或进口商品适用不同于本地同类商品的技术、检验要求。",
  suggestion: "建议删除针对外地或进口商品的额外要求，对同类商品适用同一标准，并认可依法出具的检验、认证结果。",
  strikes: true,
  unlawful: ["外地生产的水泥进入本市前须重新检测。", "外来肉品进入本市销售，须到指定地点换证并接受复检。"],
  lawful: ["本地和外地产品执行同一检验标准。"],
};
