import { BY_LOT } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const awardByLot: Rule = {
  id: "award-by-lot",
  summary: "以抽签、摇号确定中标人或入围者",
  standards: {
    policy: ["tender-8-4"],
    tender: ["bidding-32-7", "tender-8-4"],
    procurement: ["procurement-20-8", "notice38-1-9"],
  },
  risk: "high",
  signs: [
    {
      words: anyOf(
        sentence(
          BY_LOT,
          14,
          "中标人 中标单位 中标候选人 成交供应商 成交人 承包人 承包商 承包单位 施工单位 入围 合格投标人",
        ),
        phrase("中标人 中标单位 成交供应商 承包人", 12, BY_LOT),
      ),
      unless: "相同 并列 相等 专家 同分 一致 评定分离 抽签法 自定法 号码",
    },
  ],
  reason: "该条款规定“{words}”，以随机方式代替评审，经营者无法凭质量和价格参与竞争。",
  suggestion: "建议删除随机确定的方式，按照事先公布的标准评审并择优确定。",
  unlawful: ["小额工程通过摇号直接确定中标人。"],
  lawful: ["得分相同的，以抽签方式确定中标人。"],
};
