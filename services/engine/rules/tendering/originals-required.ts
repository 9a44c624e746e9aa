import { phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

export const originalsRequired: Rule = {
  id: "originals-required",
  summary: "要求投标时提供原件",
  standards: { policy: ["tender-10-3"], tender: ["bidding-32-7", "tender-10-3"], procurement: ["procurement-20-8"] },
  risk: "low",
  signs: [
    {
      words: phrase(MUST, 6, "携带 提供 提交 出示", 20, "证书 执照 合同 证件 证明", 4, "原件"),
      with: ["否则 无效 否决 不予 不得分 未提供 未携带"],
      near: ["开标 投标 评标"],
      unless: "备查 扫描件 复印件 授权",
    },
  ],
  reason: "该条款要求“{words}”，对可以通过承诺和事后核验确认的事项强制提供原件，增加了投标负担。",
  suggestion: "建议改为提交扫描件或书面承诺，并在中标后核验。",
  unlawful: ["投标人开标时须携带资质证书原件，否则投标无效。"],
  lawful: ["投标人须提供资质证书扫描件，原件备查。"],
};
