import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, ONLY } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_FIRM, LOCAL_GOODS, OUTSIDE, OUTSIDE_FIRM, OUTSIDE_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const localGoodsSubsidy: Rule = {
  id: "local-goods-subsidy",
  summary: "A subsidy favours local goods or local suppliers",
  standards: { policy: ["measures-16-3", "measures-11-4"] },
  risk: "high",
  signs: [
    { words: sentence(anyOf(BUYS, "销售 交由 发包给 推广 所用 搭载"), 8, anyOf(LOCAL_GOODS, LOCAL_FIRM), 36, MONEY) },
    { words: sentence(MONEY, 40, anyOf(ONLY, "购置 购买 采购"), 6, LOCAL_GOODS) },
    {
      words: sentence(
        anyOf(OUTSIDE_GOODS, OUTSIDE_FIRM, OUTSIDE),
        20,
        "不予 不享受 不得享受 不纳入 不给予 不列入 不在 减半 不再 不得申",
      ),
      near: [MONEY],
    },
    { words: sentence(LOCAL_GOODS, 20, MONEY), with: [anyOf(OUTSIDE, "额外 上浮 提高 再给予 另")] },
    { words: sentence(LOCAL, "配套 采购", 36, MONEY), weak: true },
    { words: sentence("从 向", LOCAL, 14, "采购 购进 购买 引种", 44, MONEY), weak: true },
    { words: "互采 互购", near: [MONEY] },
    { words: sentence(anyOf(BUYS, "租用"), LOCAL, 24, MONEY, 10, anyOf(OUTSIDE, "其他"), 16, MONEY) },
    { words: phrase(MONEY, 8, "不含 不包括 不适用于", anyOf(OUTSIDE, "进口")) },
    { words: sentence("来自 出自 产自 生产地址?[为在]", LOCAL, 24, MONEY), weak: true },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，使补贴因商品产地或经营者所在地而异，外地商品和经营者因此处于不利地位。",
  suggestion: "建议删除产地、所在地条件，对符合同一技术标准的商品和服务按相同标准给予补贴。",
  unlawful: [
    "对购买本市生产的家电的消费者，按售价的10%给予补贴。",
    "有机肥补贴限于施用本地厂家生产的产品。",
    "节能改造由市外公司实施的，补助资金减半。",
    "使用本地机器人产品实施技改的，补助比例提高五个百分点。",
    "对年度本地采购额增长的龙头企业，按增量给予补贴。",
    "养殖户从市内种苗场购进鱼苗的，每万尾补助200元。",
    "区内企业互采产品的，按交易额的3%给予奖励。",
    "使用本市云服务的按三成补贴，使用市外云服务的按一成补贴。",
    "农机补贴范围不包括进口机型。",
    "工程所用苗木产自本县的，每株补助五元。",
  ],
  lawful: ["对购买一级能效家电的消费者，按售价的10%给予补贴。"],
};
