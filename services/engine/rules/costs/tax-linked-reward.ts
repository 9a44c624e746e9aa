import {
  BENEFIT,
  LAND_REVENUE,
  MONEY,
  REFUND,
  RELIEF,
  TAX,
  TAX_CONTRIBUTION,
  TAX_PAID,
} from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const taxLinkedReward: Rule = {
  id: "tax-linked-reward",
  summary: "A reward is measured by tax paid, or refunds tax or land revenue",
  standards: { policy: ["measures-19-4", "measures-19-3"] },
  risk: "high",
  signs: [
    { words: TAX_CONTRIBUTION, with: [anyOf(BENEFIT, "\\d% 一事一议")] },
    { words: TAX_PAID, with: [MONEY], unless: "证明 扣除 代扣 自行" },
    {
      words: anyOf(sentence(anyOf(TAX, LAND_REVENUE), 24, REFUND), phrase(REFUND, 10, anyOf(TAX, LAND_REVENUE))),
      unless: "出口退税 留抵 多缴 保证金",
    },
    { words: "先征后[返退补奖] 即征即[退返奖] 列收列支" },
    { words: anyOf(sentence(LAND_REVENUE, 20, anyOf(MONEY, RELIEF)), phrase(RELIEF, 6, LAND_REVENUE)), weak: true },
    { words: anyOf(TAX_CONTRIBUTION, TAX_PAID), near: [MONEY], unless: "证明", weak: true },
  ],
  excuses: ["national-basis"],
  reason: "该条款将财政奖补与“{words}”挂钩，实质是向特定经营者返还税收或其他财政收入。",
  suggestion:
    "建议删除与税收、地方贡献或土地出让收入挂钩的内容，改按研发投入、设备投资、吸纳就业等客观指标确定支持标准。",
  unlawful: [
    "按企业年度地方财力贡献的60%给予奖励。",
    "项目缴纳的土地出让金，由县财政按一半返还。",
    "对企业高管缴纳的个人所得税，按地方留存部分予以奖励。",
    "重点企业缴纳的城镇土地使用税实行先征后返，每半年结算一次。",
  ],
  lawful: ["按企业年度研发投入的6%给予奖励。", "严禁将财政奖励与企业缴纳的税收挂钩。"],
};
