import { RELIEF, TAX } from "../../concepts/benefits.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { MOVED_IN } from "../../concepts/locality.ts";
import { FAVOURED_FIRM, ONE_FIRM, OWNERSHIP } from "../../concepts/parties.ts";
import { NATIONAL_TAX_POLICY } from "../../concepts/safeguards.ts";
import type { Rule } from "../rule.ts";

export const taxRelief: Rule = {
  id: "tax-relief",
  summary: "为特定经营者减税、免税",
  standards: { policy: ["measures-18-1"] },
  risk: "high",
  signs: [
    {
      words: anyOf(
        phrase(RELIEF, 14, TAX),
        phrase(TAX, 10, RELIEF),
        "税[^，；。]{0,12}[一二两三五]免[一二两三五]减半? 免税(?![店品商])",
      ),
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM, OWNERSHIP, MOVED_IN, "入驻 入园 落户 引进 园区 [A-D]类企业")],
      unless: "改建为 车型目录 留抵 加计扣除 小型微利 西部大开发",
    },
    {
      words: anyOf(phrase(RELIEF, 14, TAX), phrase(TAX, 10, RELIEF)),
      unless: anyOf(NATIONAL_TAX_POLICY, "改建为 车型目录"),
      weak: true,
    },
    {
      words: phrase("给予 落实 享受 提供 争取", 8, "税收 税费", 4, "优惠 减免"),
      with: [anyOf(ONE_FIRM, FAVOURED_FIRM)],
      weak: true,
    },
  ],
  excuses: ["national-basis", "individuals"],
  reason: "该条款规定“{words}”，减轻或免除特定经营者的纳税义务，未见法律、行政法规依据或国务院批准。",
  suggestion:
    "建议删除自行规定的税收优惠，改为“依法落实国家统一的税收优惠政策”；确有依据的，应写明所依据的法律、行政法规或国务院文件。",
  strikes: true,
  unlawful: ["对入驻园区的企业，前三年免征房产税。", "对龙头企业给予税收优惠。"],
  lawful: ["小型微利企业按照国家规定减免企业所得税。"],
};
