import { phrase } from "../../concepts/concept.ts";
import { EXPERIENCE, ON_EVIDENCE, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const narrowRecord: Rule = {
  id: "narrow-record",
  summary: "业绩须与特定产品或特定内容完全对应",
  standards: { procurement: ["procurement-20-4", "procurement-20-3"], tender: ["bidding-32-3", "bidding-32-2"] },
  risk: "medium",
  signs: [
    { words: phrase("同一?品牌 同一?型号 相同(?:品牌|型号)", 16, EXPERIENCE), near: [SCORED] },
    {
      words: phrase(
        "(?:合同|服务|项目|供货|业绩)内容 业绩",
        "中?(?:至少|必须|[须需应])+",
        "同时 包[含括] 含 涵盖 涉及",
      ),
      with: [EXPERIENCE],
      near: [SCORED],
      unless: "关键页 签[订字] 盖章 首页",
      weak: true,
    },
    { words: phrase("[^，；。同本该关似]{2}领域", 16, EXPERIENCE), near: [SCORED], unless: ON_EVIDENCE, weak: true },
  ],
  reason: "该条款以“{words}”限定业绩，范围过窄，只有做过几乎相同项目的经营者才能得分。",
  suggestion: "建议按采购标的所属的大类界定同类业绩，不要求品牌、型号或具体内容一一对应。",
  unlawful: [
    "提供与所投产品同品牌同型号的销售业绩，每份得1分。",
    "每提供一个业绩得2分，合同内容须同时包含档案扫描、数据清洗和库房改造。",
    "具有禁毒领域社工服务经验的，每项得5分。",
  ],
  lawful: ["每提供一个同类项目业绩得2分，须附合同关键页。"],
};
