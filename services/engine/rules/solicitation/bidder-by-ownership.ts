import { POINTS, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, ONLY } from "../../concepts/demands.ts";
import { TRACK_RECORD } from "../../concepts/locality.ts";
import { OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const bidderByOwnership: Rule = {
  id: "bidder-by-ownership",
  summary: "按所有制或组织形式设限或加分",
  standards: {
    procurement: ["procurement-20-7", "notice38-1-1"],
    tender: ["bidding-32-6"],
    policy: ["tender-7-2", "tender-7-5", "measures-12-2"],
  },
  risk: "high",
  signs: [
    {
      words: phrase(
        anyOf(MUST, ONLY),
        2,
        "为 是 属于? 具有",
        4,
        anyOf(OWNERSHIP, "事业单位 上市公司 股份有限公司 有限责任公司"),
      ),
      near: [TENDERING],
      unless: "或其他组织 自然人",
    },
    { words: phrase(ONLY, 4, anyOf(OWNERSHIP, "事业单位")), near: [anyOf(TENDERING, "本项目")] },
    {
      words: sentence(anyOf(OWNERSHIP, "上市公司"), 10, anyOf(POINTS, "不得参 优先 免[交缴]")),
      near: [anyOf(TENDERING, POINTS)],
      unless: TRACK_RECORD,
    },
    {
      words: phrase("不接受 谢绝 拒绝 不允许", 4, anyOf(OWNERSHIP, "个体工商户 合伙企业 个人独资")),
      near: [anyOf(TENDERING, "响应 本项目")],
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，按所有制或组织形式限制、区别对待投标方。",
  suggestion: "建议删除所有制、组织形式方面的限定，允许具备履约能力的法人、其他组织平等参加。",
  rewrite: [["(?<=[须应]为|必须是)国有(?:独资|控股)?企业(?=[，；。]|$)", "依法设立的法人或者其他组织"]],
  unlawful: [
    "投标人须为国有企业。",
    "本项目只接受中央企业及其全资子公司投标。",
    "投标人为国有控股企业的，资信分加2分。",
    "3.6 不接受民营企业投标。",
  ],
  lawful: ["投标人须为依法设立的法人或其他组织。"],
};
