import { MONEY, PRICE } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const REGULATED = anyOf(
  "价格分 国家定价 价格的期限 折算 定价目录 成本监审 听证 最高投标限价 招标控制价 预算 采购 投标 土地 出让 医保 保障性 公租房 最低收购价",
);

export const priceGuidance: Rule = {
  id: "price-guidance",
  summary: "对市场调节价发布建议价、限价或统一定价",
  standards: { policy: ["measures-23-1", "measures-23-3"] },
  risk: "high",
  signs: [
    {
      words: phrase(
        "制定 发布 公布 确定 出台 实行 执行 参照 设定 规定 按照?",
        18,
        "建议(?:零售|销售|收费)?价 参考价 (?<!政府)指导价 最[低高]限价 保护价 基准价 行业(?:统一|最低)价 指导性(?:价格|收费) 参考(?:收费)?标准",
      ),
      unless: REGULATED,
      weak: true,
    },
    {
      words: sentence(
        anyOf(PRICE, "培训费 涨幅 降幅 浮动"),
        10,
        "(?:不得|不应|不准|不能)(?:低于|高于|超过|下调|上调|上涨) 控制在",
      ),
      unless: REGULATED,
      weak: true,
    },
    { words: phrase(PRICE, 4, "统一(?:为|按|定为|执行|确定|调整) 一律(?:按|为)"), unless: REGULATED, weak: true },
    {
      words: phrase("降价 涨价 调价 调整价格 价格调整", 8, "须 应 需 必须", 12, "同意 批准 审核 审批"),
      unless: REGULATED,
    },
    { words: phrase("引导 要求 督促 组织", 16, PRICE, 14, "降低 下调 下降 上调 控制在"), weak: true },
    {
      words: phrase(
        anyOf(PRICE, "[学车工时务训业]费 起步价 价目表"),
        4,
        "由 按 以",
        10,
        "局 部门 街道 政府 协会 办",
        4,
        "核定 审定 确定 测算 发布 制定",
      ),
      unless: anyOf(REGULATED, "价格主管 发展改革 发改 物价 政府(?:定价|指导价)", MONEY),
      weak: true,
    },
    {
      words: phrase("统一(?:执行|定为|收取|下调|上调) [价费]定为", 8, "[\\d一二三四五六七八九十百]+[元成%]"),
      unless: anyOf(REGULATED, MONEY),
      weak: true,
    },
    { words: phrase("建议价 参考价 推荐收费 (?<!政府|厂商)指导价", "为 每 \\d"), unless: REGULATED, weak: true },
    {
      words: phrase("均价 最高价 销售价格? 租赁价格? 租金", "不(?:得|能)?(?:高于|超过)(?:每[^，；。]{1,4})?[\\d.]+元"),
      unless: anyOf(REGULATED, MONEY),
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，对实行市场调节价的商品或服务设定价格水平，干预经营者自主定价。",
  suggestion: "建议删除“{words}”的内容，改为“价格由经营者依法自主确定并明码标价”；属于政府定价目录的，应写明依据。",
  model: "____的价格由经营者依法自主确定，并明码标价。",
  unlawful: [
    "由市商务局发布家政服务建议价，各企业参照执行。",
    "各驾校培训收费不得低于每人3500元。",
    "城区各鲜花店清明期间菊花每枝售价统一为3元。",
    "城区早餐店的牛肉面每碗不得超过8元，确需涨价的须报市场监管所同意。",
    "引导各检测机构将收费标准降低两成。",
    "健身房的会员价格由区文体局核定。",
    "城区理发店男士理发统一执行每次25元。",
    "家电清洗的建议价为每台120元，各门店照此收取。",
    "园内厂房的销售均价不得高于每平方米3000元。",
  ],
  lawful: ["家政服务价格由经营者自主确定。", "居民水价由价格主管部门依照定价目录核定。"],
};
