import { anyOf, sentence } from "../../concepts/concept.ts";
import { OUTSIDE_FIRM } from "../../concepts/locality.ts";
import { OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const creditByStatus: Rule = {
  id: "credit-by-status",
  summary: "信用记录、评价或监管因所有制、所在地而异",
  standards: { policy: ["tender-9-3", "tender-9-1", "tender-9-2"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        anyOf(OWNERSHIP, OUTSIDE_FIRM),
        16,
        "信用",
        16,
        "重点监管 不予(?:记录|归集|共享|采信|认可) 免予 下调 单独 另行",
      ),
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，在信用记录、评价或监管上按所有制或所在地区别对待经营者。",
  suggestion: "建议对各类经营者适用相同的信用信息管理、评价和监管规则。",
  unlawful: ["对民营企业投标人实行信用重点监管。"],
  lawful: ["对严重失信的投标人实行信用重点监管。"],
};
