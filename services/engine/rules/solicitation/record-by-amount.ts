import { anyOf, phrase } from "../../concepts/concept.ts";
import { COUNTS, EXPERIENCE, GIVES_POINTS, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const AMOUNT = "[\\d.一二两三四五六七八九十百千]+[万亿]";

export const recordByAmount: Rule = {
  id: "record-by-amount",
  summary: "业绩须达到一定的合同金额或规模",
  standards: { procurement: ["procurement-20-4", "order87-17-a"], tender: ["bidding-32-2", "bidding-32-3"] },
  risk: "medium",
  signs: [
    {
      words: phrase(
        "合同(?:金额|额|价|总[额价]) 单[项个笔份](?:合同|项目|业绩|工程|金额) 中标(?:金额|价) (?:项目|业绩)(?:金额|规模) 造价 送审额",
        14,
        AMOUNT,
      ),
      with: [anyOf(EXPERIENCE, GIVES_POINTS, "承[担接建]过 完成过 做过")],
      unless: "保证金 违约 预付",
    },
    { words: phrase(AMOUNT, "元?（?[及含或]?）?以上", 16, EXPERIENCE), near: [COUNTS] },
    { words: phrase("面积", 6, "[\\d.]+万", "平方米 ㎡ m2"), with: [EXPERIENCE], near: [SCORED], weak: true },
  ],
  reason: "该条款以“{words}”限定业绩的金额或规模，实际是以经营规模作为条件，对中小企业和新设企业不利。",
  suggestion: "建议删除合同金额和规模的限定，只考察业绩的内容是否与本项目同类。",
  rewrite: [
    [
      phrase(
        "(?<=具有|提供|过|一个|一项)[且、]?(?:单[项个笔份])?合同(?:金额|额)",
        "在 为 达到? 超过 不[低少]于 ≥ 大于",
        AMOUNT,
        "元(?:（含）)?[及或]?(?:以上)?的",
      ),
      "",
    ],
    [
      phrase(
        "且(?:单[项个笔份])?合同(?:金额|额)",
        "在 为 达到? 超过 不[低少]于 ≥ 大于",
        AMOUNT,
        "元(?:（含）)?[及或]?(?:以上)?(?=的)",
      ),
      "",
    ],
  ],
  unlawful: [
    "每提供一个合同金额在500万元以上的同类业绩得3分。",
    "具有300万元及以上的绿化养护业绩的，每个得2分。",
    "具有管理面积不低于10万平方米的物业项目业绩的，得4分。",
  ],
  lawful: ["合同金额超过100万元的，履约保证金为合同金额的5%。"],
};
