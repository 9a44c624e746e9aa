import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const feeAndDiscountControl: Rule = {
  id: "fee-and-discount-control",
  summary: "统一规定手续费、保费或折扣",
  standards: { policy: ["measures-23-2"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        "手续费 佣金 保费 保险费率 折扣 抽成 中介费 代理费 优惠幅度 降价幅度 返点 服务费率",
        14,
        "不得?(?:低于|高于|超过) 统一(?:为|按|执行|定) 一律 控制在 上限 下限",
      ),
      unless: anyOf(MONEY, "政府性融资担保 信保基金 财政"),
    },
    {
      words: phrase("不得 禁止 严禁 不准", 8, "打折 降价 返现 返利 折扣 低价促销 赠送 优惠券 免佣 满减"),
      unless: "虚假 虚构 低于成本 先[提涨]价",
      weak: true,
    },
    { words: phrase("不得 禁止 严禁", 24, "变相", "降价 打折"), unless: "低于成本" },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，通过管控手续费、保费或折扣干预应由市场形成的价格。",
  suggestion: "建议删除对费率、折扣幅度的统一规定，由经营者与交易对方自主协商确定。",
  strikes: true,
  unlawful: [
    "各房产中介的佣金统一按成交价的2%收取。",
    "房地产经纪机构的佣金一律按成交价的2%收取，不得打折或者返佣。",
    "各楼盘不得以赠送物业费等方式变相降价。",
  ],
  lawful: ["房产中介应当公示佣金标准。"],
};
