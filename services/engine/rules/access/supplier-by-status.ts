import { MONEY } from "../../concepts/benefits.ts";
import { TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { BUYS, MUST, ONLY, PREFERS } from "../../concepts/demands.ts";
import { GOODS, LOCAL, LOCAL_FIRM, LOCAL_GOODS } from "../../concepts/locality.ts";
import { FIRM, STATE_OWNED } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const supplierByStatus: Rule = {
  id: "supplier-by-status",
  summary: "按所有制或所在地限定交易对象",
  standards: { policy: ["measures-11-2"], procurement: ["procurement-20-7"], tender: ["bidding-32-6"] },
  risk: "high",
  signs: [
    { words: phrase(anyOf(MUST, PREFERS, ONLY), 6, anyOf(BUYS, "由 交由 从"), 6, STATE_OWNED), unless: "国家明确" },
    { words: phrase(PREFERS, 4, STATE_OWNED), weak: true },
    {
      words: phrase(anyOf(MUST, ONLY), 6, anyOf(BUYS, "由 交由 从"), 4, anyOf(LOCAL_FIRM, LOCAL_GOODS)),
      unless: "示范文本",
    },
    { words: phrase(anyOf(MUST, ONLY), "为 是 选择 属于", LOCAL, 10, anyOf(FIRM, "机构 单位")), weak: true },
    {
      words: phrase(PREFERS, 8, anyOf(LOCAL_FIRM, LOCAL_GOODS)),
      with: [anyOf(BUYS, "考虑")],
      unless: anyOf(TENDERING, MONEY, "政府 财政"),
    },
    {
      words: phrase(
        "由 从 发包给 交给 交由",
        anyOf(LOCAL_FIRM, phrase(LOCAL, 10, "机构 队伍")),
        4,
        "承担 承建 承接 供应 供货 购进 采购 施工",
      ),
      unless: MONEY,
      weak: true,
    },
    {
      words: phrase("在 从 通过 面向", 4, anyOf(STATE_OWNED, LOCAL_FIRM), 4, "中(?:确定|选|产生) 办理"),
      unless: MONEY,
      inPolicies: true,
      weak: true,
    },
    {
      words: phrase("多用 提倡[^，；。]{0,10}使用 应买 交给 请", LOCAL, 10, anyOf(GOODS, FIRM, "单位 货 门窗")),
      unless: MONEY,
      inPolicies: true,
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，按所有制或所在地圈定交易对象，使其他经营者不能平等获得交易机会。",
  suggestion: "建议删除对交易对象所有制、所在地的限定，改为“从具备相应能力的经营者中自主选择”。",
  rewrite: [["(?<=委托|选择|由|从)(?:国有(?:独资|控股)?企业|国企)", "具备相应能力的经营者"]],
  unlawful: [
    "办公楼的物业服务应当委托国有企业。",
    "学校食堂的米面油必须由国有企业供应。",
    "技改资金中的财政补助优先安排给国有企业。",
    "村级工程应当委托本县监理公司。",
    "因涉及后期维护，本项目供货商限定为省内厂家。",
    "本县砂石应优先保障本地企业使用。",
    "学校的维修工程由县内施工企业承建。",
    "储备肉承储单位从本县国有企业中确定。",
    "各施工企业要多用本县生产的建材。",
  ],
  lawful: ["学校食堂的米面油由学校公开采购。"],
};
