import { MONEY } from "../../concepts/benefits.ts";
import { AT_STAKE, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import {
  INSURED_LOCALLY,
  LOCAL,
  LOCAL_BRANCH,
  LOCAL_FIRM,
  LOCAL_RECORD,
  REGISTERED_LOCALLY,
  TAXED_LOCALLY,
} from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const localFactorInBids: Rule = {
  id: "local-factor-in-bids",
  summary: "政策规定本地业绩、纳税或合作方可影响投标",
  standards: { policy: ["measures-15-3", "tender-6-2", "tender-6-3", "tender-7-1"] },
  risk: "high",
  signs: [
    {
      words: anyOf(LOCAL_RECORD, TAXED_LOCALLY, INSURED_LOCALLY, REGISTERED_LOCALLY, LOCAL_BRANCH),
      with: [AT_STAKE],
      near: [TENDERING],
      unless: anyOf("信用(?:评|等级|分)", MONEY),
    },
    { words: phrase("与 和 同 联合", 2, LOCAL_FIRM, 8, "联合体 联合投标 合作投标") },
    { words: sentence(LOCAL_FIRM, 20, "加[\\d.]*分 价格扣除"), near: [TENDERING] },
    { words: sentence(anyOf(MUST, "至少"), 20, "分包给 有一家", LOCAL_FIRM), weak: true },
    {
      words: sentence(anyOf(LOCAL_FIRM, LOCAL), 30, "资信[分标] 评分指标 评审内容 免交投标 邀请招标对象"),
      near: [anyOf(TENDERING, "竞配")],
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款将“{words}”作为投标条件或评审因素，使外地经营者在采购、招标中处于不利地位。",
  suggestion: "建议删除业绩、奖项、纳税、社保、注册地及联合体成员方面的地域限定，对各地取得的同类业绩和资信同等认可。",
  unlawful: [
    "评标时，对在本市纳税的投标人加2分。",
    "鼓励外地大型企业与本市企业组成联合体投标，招标人可对此类联合体加分。",
    "中标企业应将两成工程量分包给本地企业。",
    "本市骨干企业参加投标的，免交投标保证金。",
  ],
  lawful: ["评标时，对有同类工程业绩的投标人加2分。"],
};
