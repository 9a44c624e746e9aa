import { phrase, sentence } from "../../concepts/concept.ts";
import { MUST_NOT } from "../../concepts/demands.ts";
import { LOCAL } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const localNegativeList: Rule = {
  id: "local-negative-list",
  summary: "地方自行制定禁止或限制准入的清单",
  standards: { policy: ["measures-9-1"] },
  risk: "high",
  signs: [
    {
      words: phrase(
        "制定 编制 发布 建立 出台 实行 公布 印发 列入",
        14,
        "负面清单 禁止?(?:和|、)?限制?[^，；。]{0,6}(?:目录|清单) (?:禁止|限制)(?:准入|进入|投资|发展)[^，；。]{0,6}(?:目录|清单) 禁入(?:清单|目录)",
      ),
      unless: "全国 国家 外商投资 权力 行为 信用 未列入 市场准入实行",
    },
    { words: "负面清单 禁限目录", with: [LOCAL, MUST_NOT], unless: "全国 国家", weak: true },
    { words: sentence("国家 全国", 10, "清单", "[之以]外 的?基础上", 12, "增列 补充 另行 增加 增设"), unless: "平等" },
    { words: phrase(LOCAL, 12, "准入负面清单"), unless: "全国 落实 严格执行", weak: true },
  ],
  reason: "该条款提出“{words}”，属于在全国统一的市场准入负面清单之外另设准入性质的清单。",
  suggestion:
    "建议删除自行制定清单的内容，改为“严格执行全国统一的市场准入负面清单，清单以外的行业、领域各类经营主体均可依法平等进入”。",
  strikes: true,
  unlawful: [
    "制定本县产业准入负面清单，列入清单的行业不予登记。",
    "在国家负面清单的基础上，本县增列十项禁止投资的行业。",
    "我区文化产业准入负面清单所列项目不得落地。",
  ],
  lawful: ["严格实行全国统一的市场准入负面清单制度。"],
};
