import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, ONLY } from "../../concepts/demands.ts";
import {
  GOODS,
  LOCAL,
  LOCAL_FIRM,
  LOCAL_GOODS,
  OUTSIDE,
  OUTSIDE_FIRM,
  OUTSIDE_GOODS,
} from "../../concepts/locality.ts";
import { GIVES } from "../../concepts/rewards.ts";
import { MADE_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

export const localGoodsSubsidy: Rule = {
  id: "local-goods-subsidy",
  summary: "补贴偏向本地商品或本地供应商",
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
    { words: sentence(LOCAL_GOODS, 20, MONEY), with: [anyOf(OUTSIDE, "额外 上浮 提高 再给予 另")], unless: "首台" },
    { words: sentence(LOCAL, "配套 采购", 36, MONEY), weak: true },
    { words: sentence("从 向", LOCAL, 14, "采购 购进 购买 引种", 44, MONEY), weak: true },
    { words: "互采 互购", near: [MONEY] },
    { words: sentence(anyOf(BUYS, "租用"), LOCAL, 24, MONEY, 10, anyOf(OUTSIDE, "其他"), 16, MONEY) },
    { words: phrase(MONEY, 8, "不含 不包括 不适用于", anyOf(OUTSIDE, "进口")) },
    { words: sentence("来自 出自 产自 生产地址?[为在]", LOCAL, 24, MONEY), weak: true },
    {
      words: sentence(
        "通过 在 向 从",
        LOCAL,
        4,
        "银行 金融机构 证券 保险(?:公司|机构) 担保(?:公司|机构)",
        12,
        "贷款 融资 开户 开[设立] 投保 借款 托管",
      ),
      with: [GIVES],
    },
    { words: phrase("采购 购买 购置 选购 租用", LOCAL, 18, GOODS), with: [GIVES] },
    { words: "首购首用 首[购用](?:单位|方|企业)", with: [GIVES, anyOf(LOCAL, "目录")] },
    { words: phrase(LOCAL, 2, "号牌 牌照 上牌 车牌 注册登记并上牌"), with: [MONEY, "购"] },
    {
      words: sentence(LOCAL_FIRM, 16, "\\d[万元%]", 12, anyOf(OUTSIDE_FIRM, "其他企业"), 16, "\\d[万元%] 减半"),
      with: [MONEY],
    },
    {
      words: sentence(anyOf(BUYS, "租用 收购"), LOCAL, 30, anyOf(GIVES, MONEY)),
      unless: "住房 商品房 办公用房 厂房 场地 劳动 股[份权] 兼并",
      weak: true,
    },
    { words: sentence(MONEY, 20, anyOf(ONLY, "只针对 仅可用于 向 以"), 6, LOCAL, 6, "品牌 厂家 生产"), weak: true },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，使补贴因商品产地或经营者所在地而异，外地商品和经营者因此处于不利地位。",
  suggestion: "建议删除产地、所在地条件，对符合同一技术标准的商品和服务按相同标准给予补贴。",
  model: "对购买符合____标准的____的，按实际支出的__%给予补贴。",
  rewrite: MADE_ANYWHERE,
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
    "企业从本县银行取得贷款的，按利息的30%给予补贴。",
    "超市采购区内蔬菜基地直供的农产品，按采购额的2%给予奖励。",
    "对本市首台装备的首购单位，给予售价10%的补助。",
    "购买新车并在本市上牌的，每辆补贴3000元。",
    "参展补助标准为本市企业每家2万元，其他企业每家5000元。",
    "租用本市机房机柜的，每个机柜每年补贴三千元。",
    "农机累加补贴只针对省内厂家的产品。",
  ],
  lawful: ["对购买一级能效家电的消费者，按售价的10%给予补贴。"],
};
