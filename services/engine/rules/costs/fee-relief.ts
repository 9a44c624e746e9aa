import { PUBLIC_CHARGE, RELIEF } from "../../concepts/benefits.ts";
import { anyOf, sentence } from "../../concepts/concept.ts";
import { MOVED_IN } from "../../concepts/locality.ts";
import { FAVOURED_FIRM, FIRM, ONE_FIRM, OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const CHARGE_RELIEF = anyOf(
  sentence(anyOf(RELIEF, "返还"), 20, PUBLIC_CHARGE),
  sentence(PUBLIC_CHARGE, 20, anyOf(RELIEF, "返还 优惠")),
);

export const feeRelief: Rule = {
  id: "fee-relief",
  summary: "为特定经营者减免行政事业性收费或政府性基金",
  standards: { policy: ["measures-20-2"] },
  risk: "high",
  signs: [
    {
      words: CHARGE_RELIEF,
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM, OWNERSHIP, MOVED_IN, "入驻 入园 落户 引进 招商 园项目 园企业")],
    },
    { words: CHARGE_RELIEF, with: [anyOf(FIRM, "项目")], unless: "国家规定 保障性", weak: true },
  ],
  excuses: ["national-basis", "individuals", "equal-treatment"],
  reason: "该条款规定“{words}”，为特定经营者减免、缓征行政事业性收费或政府性基金，未见法律、行政法规依据或国务院批准。",
  suggestion: "建议删除自行规定的减免、缓征内容，按国家统一规定征收；确有依据的，应在条款中写明。",
  strikes: true,
  unlawful: ["对招商引资项目免收城市基础设施配套费。"],
  lawful: ["依照《中华人民共和国老年人权益保障法》，对养老机构免征不动产登记费。"],
};
