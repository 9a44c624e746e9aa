import { PRICE } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const REGULATED = anyOf(
  "价格分 定价目录 成本监审 听证 最高投标限价 招标控制价 预算 采购 投标 土地 出让 医保 保障性 公租房 最低收购价",
);

export const priceGuidance: Rule = {
  id: "price-guidance",
  summary: "A market price is suggested, capped or fixed",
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
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，对实行市场调节价的商品或服务设定价格水平，干预经营者自主定价。",
  suggestion: "建议删除“{words}”的内容，改为“价格由经营者依法自主确定并明码标价”；属于政府定价目录的，应写明依据。",
  unlawful: [
    "由市商务局发布家政服务建议价，各企业参照执行。",
    "各驾校培训收费不得低于每人3500元。",
    "城区各鲜花店清明期间菊花每枝售价统一为3元。",
    "城区早餐店的牛肉面每碗不得超过8元，确需涨价的须报市场监管所同意。",
    "引导各检测机构将收费标准降低两成。",
  ],
  lawful: ["家政服务价格由经营者自主确定。"],
};
