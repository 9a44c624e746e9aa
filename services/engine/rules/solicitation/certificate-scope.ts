import { AT_STAKE } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { COUNTS } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const certificateScope: Rule = {
  id: "certificate-scope",
  summary: "要求认证证书载明特定的认证范围",
  standards: { procurement: ["procurement-20-2", "procurement-20-3"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase(
        "认证(?:且|产品)?范围 覆盖范围 证书范围 认证内容 认证单元",
        6,
        "包含 包括 涵盖 覆盖 写明 须 应 含 为 ：",
      ),
      with: ["认证 证书"],
      near: [anyOf(COUNTS, AT_STAKE)],
      unless: "与本项目相关 不限 环境标志 绿色产品 节能产品",
    },
  ],
  reason: "该条款要求“{words}”。认证范围的文字由申请人自行申报，逐字对应的要求会指向个别经营者。",
  suggestion: "建议删除对认证范围的限定，只要求证书在有效期内。",
  rewrite: [
    ["（(?:认证|证书)(?:覆盖)?范围[^（）]*）", ""],
    ["，?且(?:证书)?(?:认证|覆盖)范围[^，；。]*?(?=的?[，；。]|的?得\\d)", ""],
  ],
  unlawful: ["具有质量管理体系认证证书（认证范围须包含钢制书架的生产和销售）的，得2分。"],
  lawful: ["具有质量管理体系认证证书且在有效期内的，得2分。"],
};
