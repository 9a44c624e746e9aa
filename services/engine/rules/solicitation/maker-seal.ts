import { anyOf, phrase } from "../../concepts/concept.ts";
import { MAKER } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const makerSeal: Rule = {
  id: "maker-seal",
  summary: "证明材料须加盖生产厂家的公章",
  standards: { procurement: ["order87-17-b"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words: anyOf(phrase("加盖", 6, MAKER, 8, "章"), phrase(MAKER, "的?(?:盖章|公章|鲜章)")),
      unless: "进口(?:产品|货物|设备) 或(?:者?加盖)?(?:投标|供应商) (?:投标人|供应商)或 声明函 合同 验收 翻译",
    },
  ],
  oncePer: "document",
  reason: "该条款要求“{words}”。厂家只给选定的经销商盖章，这与要求厂家授权的效果相同。",
  suggestion: "建议改为加盖投标人公章，并认可厂家公开发布的产品资料。",
  rewrite: [[phrase("(?<=加盖)(?:生产|制造|设备|产品|原)*", MAKER, "商?的?(?:公章|鲜章|印章|盖章)"), "投标人公章"]],
  unlawful: ["技术参数须提供产品彩页并加盖制造商公章。"],
  lawful: ["技术参数须提供产品彩页并加盖投标人或制造商公章。"],
};
