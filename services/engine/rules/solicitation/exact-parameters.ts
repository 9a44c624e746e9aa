import { phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const UNIT = "(?:mm|MM|cm|kg|KG|Kg|g|毫米|英寸|寸|W|L)(?![A-Za-z])";

export const exactParameters: Rule = {
  id: "exact-parameters",
  summary: "参数为定值或很窄的区间，是否指向特定产品有待核实",
  standards: { procurement: ["procurement-20-3"], tender: ["bidding-32-2"] },
  risk: "low",
  signs: [
    {
      words: phrase(
        "尺寸 重量 净重 外形 厚度",
        10,
        "[：为]",
        `[\\d.]+(?:${UNIT})?(?:[*×xX][\\d.]+(?:${UNIT})?){0,2}`,
        UNIT,
      ),
      unless: "[≥≤±<>约] 不[低少小大高超] 以[上下内] 左右 偏[差离] 误差 定制",
    },
    { words: phrase("强力 密度 质量 含量 率", 12, "：", 4, "[\\d.]+[-~][\\d.]+"), with: ["检测依据"] },
  ],
  asks: true,
  reason: "该条款规定“{words}”，参数没有留出合理的范围，可能取自某一产品的说明书，是否如此无法从文本判断。",
  suggestion: "建议核实是否有三个以上品牌的产品能够满足；并非必需的定值，改为下限、上限或允许的偏差。",
  unlawful: ["主机尺寸：437×286×44mm。", "撕破强力：经向31-34，检测依据为现行国家标准。"],
  lawful: ["主机尺寸不大于450×300×50mm。"],
};
