import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BRANCH, LOCAL, LOCAL_BRANCH, REGISTERED_LOCALLY } from "../../concepts/locality.ts";
import { AFTER_WINNING } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const localPromise: Rule = {
  id: "local-promise",
  summary: "须承诺中标后在本地设点",
  standards: { procurement: ["procurement-20-7", "notice38-1-3"], tender: ["bidding-32-7", "tender-6-2"] },
  risk: "medium",
  signs: [
    {
      words: anyOf(LOCAL_BRANCH, REGISTERED_LOCALLY, phrase(anyOf(LOCAL, "所在[地市]"), 16, anyOf(BRANCH, "分公司"))),
      with: [AFTER_WINNING],
      unless: "融资 交易(?:中心|平台) 地址",
    },
    { words: sentence(BRANCH, 30, LOCAL, 8, "\\d分"), with: [AFTER_WINNING] },
  ],
  reason: "该条款要求“{words}”。允许中标后再设点，限制较轻，但仍给外地经营者增加了本地经营者没有的成本。",
  suggestion: "建议改为明确合理的服务响应时间，由中标人自行决定是否设点；已在本地设点的，不应比作出承诺的多得分。",
  rewrite: [
    [
      phrase(
        "(?<=承诺中标后)(?:\\d+个?(?:工作)?[日天月]内)?",
        "在 提供",
        16,
        "(?:服务|售后)(?:网点|机构|点) 办公场所",
        "(?=的?，?得)",
      ),
      "按采购需求规定的时限提供现场服务",
    ],
  ],
  unlawful: [
    "投标人承诺中标后30日内在本市设立服务网点的，得2分。",
    "办事处设在本市的计3分，成交后设立的出具承诺即可。",
  ],
  lawful: ["中标人应在签订合同后10日内进场。"],
};
