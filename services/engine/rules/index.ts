import { phrase } from "../concepts/concept.ts";
import type { Rule } from "./rule.ts";

export const RULES: readonly Rule[] = [
  {
    id: "tax-linked-reward",
    summary: "A reward measured by tax paid",
    standards: { policy: ["measures-19-4"] },
    risk: "high",
    signs: [{ words: phrase("地方 经济 财政", 2, "贡献 留成"), with: ["奖励 补助 返还"] }],
    reason: "该条款将财政奖补与“{words}”挂钩，实质是变相返还税收。",
    suggestion: "建议删除与“{words}”挂钩的内容。",
    unlawful: ["按企业地方贡献的50%给予奖励。"],
    lawful: ["按设备投资额的5%给予奖励。"],
  },
  {
    id: "exit-lock",
    summary: "A firm must stay",
    standards: { policy: ["measures-13-3"] },
    risk: "high",
    signs: [{ words: phrase("年内", 8, "不", 4, "迁出 迁离") }],
    reason: "该条款要求“{words}”，妨碍经营者自主迁移。",
    suggestion: "建议删除“{words}”的要求。",
    unlawful: ["企业须承诺十年内不迁出本区。"],
    lawful: ["企业可以自主迁移。"],
  },
];
