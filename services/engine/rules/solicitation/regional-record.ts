import { AT_STAKE, CRITERIA, POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { HONOUR, LOCAL, LOCAL_RECORD, TRACK_RECORD } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const regionalRecord: Rule = {
  id: "regional-record",
  summary: "Record or awards count only if they come from one region",
  standards: { procurement: ["procurement-20-4"], tender: ["bidding-32-3"] },
  risk: "high",
  signs: [
    { words: LOCAL_RECORD, with: [AT_STAKE] },
    { words: LOCAL_RECORD, near: [CRITERIA], weak: true },
    {
      words: phrase("省级 省部级 市级 区级 县级 地市级 副省级", 24, anyOf(HONOUR, TRACK_RECORD)),
      with: [POINTS],
      weak: true,
    },
    {
      words: phrase("曾 此前 以往", "为 与 在", "采购人 招标人 本单位 我单位 我[院校局]", 6, "服务 合作 供货"),
      with: [POINTS],
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款以“{words}”作为加分或中标条件，将业绩、奖项限于特定行政区域或层级。",
  suggestion: "建议删除业绩、奖项的区域和层级限定，对各地取得的同类业绩同等认可。",
  rewrite: [[phrase("(?<=具有|具备|提供)", LOCAL, "(?:范围)?内?的?(?=同类|类似)"), ""]],
  unlawful: [
    "供应商近三年具有本省同类项目业绩的，每个得2分。",
    "供应商获得市级以上主管部门表彰的得2分。",
    "曾与我单位合作且评价良好的供应商加2分。",
  ],
  lawful: ["供应商近三年具有同类项目业绩的，每个得2分。"],
};
