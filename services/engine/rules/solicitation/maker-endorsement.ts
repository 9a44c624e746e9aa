import { AT_STAKE } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const makerEndorsement: Rule = {
  id: "maker-endorsement",
  summary: "A bidder needs the maker's authorisation",
  standards: { procurement: ["order87-17-b"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase(
        "厂家 厂商 制造商 原厂 生产商 生产企业 品牌方",
        14,
        "授权 背书 承诺函 承诺书 售后服务承诺 供货证明",
      ),
      with: [anyOf(AT_STAKE, "提供")],
      unless: "进口 中标后 签订合同 验收 供货时 交货",
    },
  ],
  reason: "该条款要求提供“{words}”，使生产厂家能够决定谁可以参加竞争。",
  suggestion: "建议删除以厂家授权、承诺或背书作为条件的要求；确需保障货源和售后的，可在合同中约定相应责任。",
  unlawful: ["投标人须提供生产厂家针对本项目的授权书。"],
  lawful: ["所投产品为进口产品的，须提供制造商授权书。"],
};
