import { anyOf, phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const OFFICE = anyOf("主管部门 监督部门 管委会 领导小组 交易中心 公管[办局] 政府 分管");

export const panelAppointed: Rule = {
  id: "panel-appointed",
  summary: "由行政机关决定评标或定标人员",
  standards: { policy: ["tender-5-5", "tender-8-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase(
        "评标委员会 评委 定标委员会 定标人员 定标工作",
        8,
        "由",
        8,
        OFFICE,
        14,
        "指定 指派 委派 派出 担任 组成",
      ),
      unless: "随机 招标人(?:依法|负责)?组建",
    },
  ],
  reason: "该条款规定“{words}”，由招标人以外的机关决定评标或定标人员，限制了招标人的自主权。",
  suggestion: "建议改为“评标委员会、定标人员由招标人依法确定”。",
  unlawful: ["评标委员会主任由行业主管部门指派。"],
  lawful: ["评标委员会由招标人依法组建。"],
};
