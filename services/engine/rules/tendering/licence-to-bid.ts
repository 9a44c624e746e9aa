import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, MUST_NOT, ONLY_THEN } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

export const licenceToBid: Rule = {
  id: "licence-to-bid",
  summary: "投标须先取得法律法规未设定的许可",
  standards: { policy: ["tender-6-1", "measures-9-2"] },
  risk: "high",
  signs: [
    { words: sentence("未取得 未获得 未经", 16, "准入 批文 投标许可 投标资格认定", 8, MUST_NOT, 14, "投标") },
    { words: phrase("取得 办理 申领", 10, "投标许可 投标准入 投标资格证"), with: [anyOf(MUST, ONLY_THEN)] },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，要求经营者在投标前取得法律法规未设定的许可。",
  suggestion: "建议删除该项许可要求，投标资格以法律法规规定的资质为限。",
  unlawful: ["未取得市园林局准入批文的，不得参与绿化工程投标。", "保洁企业须先办理投标许可，方可参加本县项目。"],
  lawful: ["投标人应依法取得建筑业企业资质。"],
};
