import { RELIEF, SOCIAL_INSURANCE } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MOVED_IN } from "../../concepts/locality.ts";
import { FAVOURED_FIRM, FIRM, ONE_FIRM, OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const PAYS_LESS = anyOf(RELIEF, "降低 下调 暂不缴 暂不参 延期缴 延缓 最低(?:缴费)?基数 不缴");

export const insuranceRelief: Rule = {
  id: "insurance-relief",
  summary: "为特定经营者减免或缓征社会保险费",
  standards: { policy: ["measures-20-3"] },
  risk: "high",
  signs: [
    {
      words: anyOf(phrase(PAYS_LESS, 12, SOCIAL_INSURANCE), sentence(SOCIAL_INSURANCE, 16, PAYS_LESS)),
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM, OWNERSHIP, MOVED_IN, "入驻 入园 落户 引进 招商")],
    },
    {
      words: anyOf(phrase(PAYS_LESS, 12, SOCIAL_INSURANCE), sentence(SOCIAL_INSURANCE, 16, PAYS_LESS)),
      with: [FIRM],
      weak: true,
    },
  ],
  excuses: ["national-basis", "individuals"],
  reason: "该条款规定“{words}”，为特定经营者减免或缓征社会保险费，未见法律、行政法规依据或国务院批准。",
  suggestion: "建议删除该项优惠，社会保险费的减免、缓缴一律按国家统一政策执行。",
  strikes: true,
  unlawful: ["新引进的重点企业可缓缴养老保险费两年。"],
  lawful: ["困难企业可按照国家规定申请缓缴社会保险费。"],
};
