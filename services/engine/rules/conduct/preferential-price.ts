import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { FAVOURED_FIRM, FIRM, ONE_FIRM, OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const UTILITY_PRICE = anyOf(
  "[电水气热]价 (?:用电|用水|用气|供热|供水|供气|蒸汽|天然气)[^，；。]{0,4}(?:价格|收费|按|每) 政府(?:定价|指导价) 目录价",
);

export const preferentialPrice: Rule = {
  id: "preferential-price",
  summary: "越权定价或偏离政府定价，优待特定经营者",
  standards: { policy: ["measures-22-3", "measures-22-1", "measures-22-2"] },
  risk: "high",
  signs: [
    {
      words: sentence(UTILITY_PRICE, 20, "优惠 下浮 折 降低 低于 减半 减收 固定 锁定 按[^，；。]{0,8}元 居民"),
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM, OWNERSHIP, "入驻 入园 落户 引进 招商 园区")],
    },
    { words: phrase("优惠 特殊 协议", "电价 水价 气价 热价"), weak: true },
    { words: phrase("按 执行 实行", "政府指导价 政府定价", 6, "销售 出售 出租 供应"), with: [FIRM], weak: true },
  ],
  excuses: ["national-basis", "individuals"],
  reason: "该条款规定“{words}”，超越定价权限或偏离政府制定的价格，为特定经营者提供价格优惠。",
  suggestion: "建议删除针对特定经营者的价格优惠，按定价目录规定的权限和统一的价格政策执行。",
  strikes: true,
  unlawful: [
    "入驻园区的数据中心企业，电价按每千瓦时0.3元执行。",
    "对新引进的大数据企业实行优惠电价。",
    "人才大厦按政府指导价销售给入驻企业。",
  ],
  lawful: ["居民生活用电执行阶梯电价。"],
};
