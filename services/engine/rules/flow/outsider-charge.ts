import { MONEY, PRICE } from "../../concepts/benefits.ts";
import { anyOf, sentence } from "../../concepts/concept.ts";
import { LOCAL, OUTSIDE, OUTSIDE_FIRM, OUTSIDE_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const outsiderCharge: Rule = {
  id: "outsider-charge",
  summary: "对外来商品、外地经营者适用更高的收费或不利的价格",
  standards: { policy: ["measures-16-1", "measures-16-2"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        anyOf(OUTSIDE_GOODS, OUTSIDE_FIRM),
        30,
        "加收 另收 加征 加倍 上浮 额外(?:收|缴|交) 另行(?:收取|缴纳) 加价 下浮 压价 倍(?:收取|计收|缴纳|征收|执行)",
      ),
      unless: MONEY,
    },
    {
      words: sentence(anyOf(OUTSIDE_GOODS, OUTSIDE_FIRM), 24, "收取 征收 缴纳 交纳 计收", 14, "费 保证金 押金"),
      unless: "社会保险 社保",
      weak: true,
    },
    {
      words: sentence(LOCAL, 24, "\\d元 \\d% 免收 免费", 16, OUTSIDE, 24, "\\d元 \\d%"),
      with: [anyOf(PRICE, "费 保证金")],
      unless: MONEY,
      weak: true,
    },
    { words: sentence(OUTSIDE_FIRM, 8, "保证金 押金 费", 6, "多[收缴交] 翻倍 高于 高出 [两二三]倍") },
  ],
  excuses: ["equal-treatment", "individuals"],
  reason: "该条款规定“{words}”，对外地或进口商品、经营者适用更高的收费或不利的价格。",
  suggestion: "建议删除按来源地区分的收费和价格，对同类商品、服务执行同一标准。",
  strikes: true,
  unlawful: [
    "外地车辆运入的蔬菜，每吨加收20元入场费。",
    "外来苗木入县须缴纳货值2%的产业保护费，由林业站代收。",
    "公益性批发市场对本区水产品按成交额1%收取交易费，区外水产品按4%收取。",
    "外地企业的保证金多收一倍。",
  ],
  lawful: ["进场蔬菜不分产地，每吨收取20元服务费。"],
};
