import { anyOf, sentence } from "../../concepts/concept.ts";
import { DOES_BUSINESS, MUST, MUST_NOT, ONLY_THEN } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

export const priorFiling: Rule = {
  id: "prior-filing",
  summary: "以备案、登记之名行许可之实",
  standards: { policy: ["measures-9-3", "measures-9-2"] },
  risk: "high",
  signs: [
    { words: sentence("备案 报备 登记手续 信息登记 登记建档", 12, ONLY_THEN, 14, DOES_BUSINESS) },
    {
      words: sentence("未经? 未办理? 没有", 12, "备案 报备", 14, MUST_NOT, 12, anyOf(DOES_BUSINESS, "使用 参与 参加")),
    },
    { words: sentence(DOES_BUSINESS, 6, "前", 12, MUST, 16, "备案 报备"), weak: true },
    { words: "前置备案 事前备案 先备案 备案准入 准入备案", weak: true },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，将备案作为开展经营的前置程序，使其具有行政审批的性质。",
  suggestion: "建议取消备案与经营资格的关联，改为“经营者可在开展业务后报送有关信息，报送与否不影响其依法经营”。",
  unlawful: [
    "物业服务企业应到区住建局备案，备案后方可承接项目。",
    "房地产经纪机构未取得备案证明的，不得开通网签、不得开展业务。",
    "环评机构开展业务前，应将人员和业绩资料报我局审核备案。",
    "软件企业承接本市信息化项目实行先备案、后经营。备案申请由专家组审查，二十个工作日内作出是否准予备案的决定。",
  ],
  lawful: ["企业开业后三十日内将基本信息报区商务局备案。"],
};
