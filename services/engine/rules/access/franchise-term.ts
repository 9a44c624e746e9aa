import { phrase } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const franchiseTerm: Rule = {
  id: "franchise-term",
  summary: "特许经营期限过长，或未经法定程序延长",
  standards: { policy: ["measures-10-3"] },
  risk: "medium",
  signs: [
    {
      words:
        "自动(?:续期|延续|顺延|延长|续约|续签) 直接(?:续期|延长|续签|续约) 永久 无限期 长期有效 不设期限 顺延 延长[^，；。]{0,4}年",
      with: ["特许 经营权 经营期"],
      unless: "重新(?:招标|选择) 法定程序 依法",
    },
    { words: phrase("特许经营 经营期 承包经营", 6, "(?:4[1-9]|[5-9]\\d|[五六七八九]十五?)年") },
  ],
  excuses: ["open-competition"],
  reason: "该条款就经营期限规定“{words}”，超出法定期限或未经法定程序变更期限，使其他经营者长期无法参与竞争。",
  suggestion: "建议在法定上限内明确特许经营期限，并规定期满后通过公平竞争方式重新选择经营者。",
  unlawful: [
    "特许经营期届满后自动续期二十年。",
    "管道燃气特许经营期限为60年，期满后自动续展，甲方不得另行选择经营者。",
  ],
  lawful: ["特许经营期限为二十五年，期满后重新招标。"],
};
