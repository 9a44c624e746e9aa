import { MONEY } from "../../concepts/benefits.ts";
import { AT_STAKE, CRITERIA, POINTS, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { FIRM_AGE, SIZE } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const MEASURED = anyOf("不[得应]?[低少高]于 达到? 超过 以上 以下 [≥>＞≤<] 大于 满 排名 每", POINTS);
const SMALL_FIRM_POLICY = anyOf("残疾人 声明函 划型 划分标准 [小微中]型企业 中小企业 小微");

export const bidderSize: Rule = {
  id: "bidder-size",
  summary: "A bidder's capital, revenue, staff or age counts",
  standards: { procurement: ["order87-17-a", "notice38-1-4"], tender: ["bidding-32-2"], policy: ["tender-7-4"] },
  risk: "high",
  signs: [
    {
      words: sentence(SIZE, 30, MEASURED),
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS, "报名 ★")],
      unless: anyOf(SMALL_FIRM_POLICY, "报价 税金 成本", MONEY),
    },
    { words: phrase(SIZE, 12, MEASURED), near: [CRITERIA, TENDERING], unless: SMALL_FIRM_POLICY },
    {
      words: phrase(FIRM_AGE, 8, "年"),
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
      unless: "不足 不满 未满 可提供",
    },
    {
      words: "\\d+强企业 (?:世界|中国|全国|行业)\\d+强 百强企业 规模以上企业",
      with: [AT_STAKE],
      near: [anyOf(TENDERING, POINTS)],
      unless: MONEY,
    },
  ],
  reason: "该条款以“{words}”作为资格条件或评审因素，以规模或成立年限区别对待投标方，对中小企业和新设企业构成歧视。",
  suggestion: "建议删除注册资本、资产、收入、利润、人员数量、成立年限等指标，改为考察与本项目直接相关的履约能力。",
  unlawful: [
    "供应商注册资本达到1000万元的得3分。",
    "（5）投标企业成立时间须满十五年。",
    "投标人入选“中国物业服务百强企业”的得4分。",
  ],
  lawful: ["供应商为小型企业的，报价给予10%的扣除。"],
};
