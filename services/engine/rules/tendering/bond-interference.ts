import { sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const bondInterference: Rule = {
  id: "bond-interference",
  summary: "限制招标人依法收取保证金，或为退还附加条件",
  standards: { policy: ["tender-11-5", "tender-11-1"] },
  risk: "medium",
  signs: [
    {
      words: sentence("保证金", 6, "须待 均待 须经 须在 须凭 须先", 24, "[才方]可?予?以?退"),
      unless: "招标文件(?:约定|规定)的",
    },
    {
      words: sentence("招标人", 8, "不得 禁止", 8, "收取", 8, "(?:投标|履约)(?:保证金|担保)"),
      unless: "超过 以外 之外 违规 违法",
      weak: true,
    },
  ],
  reason: "该条款规定“{words}”，在招标文件之外为保证金的退还附加条件，或限制招标人依法收取保证金。",
  suggestion: "建议改为“保证金的收取和退还，按照法律法规和招标文件的约定办理”。",
  unlawful: [
    "履约保证金须经审计部门签字同意后方可退还。",
    "国有企业作为招标人的，禁止向投标人收取任何形式的投标担保。",
  ],
  lawful: ["投标保证金在合同签订后五日内退还。"],
};
