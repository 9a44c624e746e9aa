import { CRITERIA, POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { LOCAL, LOCAL_RECORD, REGIONAL } from "../../concepts/locality.ts";
import { EXPERIENCE, GIVES_POINTS, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const regionalRecord: Rule = {
  id: "regional-record",
  summary: "业绩、奖项限于特定地区",
  standards: { procurement: ["procurement-20-4"], tender: ["bidding-32-3"] },
  risk: "high",
  signs: [
    { words: LOCAL_RECORD, with: [anyOf(POINTS, "须 应 优先")], unless: "方案 理解 熟悉 了解 声明 失信" },
    { words: phrase("每有 每提供 每承[担接]", 4, REGIONAL, 20, "项目 合同 用户"), with: [GIVES_POINTS] },
    { words: LOCAL_RECORD, near: [CRITERIA], unless: "方案 声明 失信", weak: true },
    {
      words: phrase(
        REGIONAL,
        16,
        "在管 在服务 完成过 专家库 人才计划 大师 试点 典型案例 (?:部门|局|协会)(?:颁发|评[定选估为])",
      ),
      with: [anyOf(GIVES_POINTS, "业绩要求")],
      unless: "方案 职称",
    },
    {
      words: phrase("省级 市级 区级 县级", "[（及或]*以上", 24, EXPERIENCE),
      near: [SCORED],
      unless: "颁发",
      weak: true,
    },
    {
      words: phrase("(?:曾|此前|以往)[为与在] ^与", "采购人 招标人 本单位 我单位 我[院校局]", 6, "服务 合作 供货 施工"),
      with: [POINTS],
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款以“{words}”作为加分或中标条件，将业绩、奖项限于特定行政区域或层级。",
  suggestion: "建议删除业绩、奖项的区域和层级限定，对各地取得的同类业绩同等认可。",
  rewrite: [[phrase("(?<=具有|具备|提供|过|年)在?", LOCAL, "(?:范围|境)?内?的?(?=同类|类似|完成|承[担接])"), ""]],
  unlawful: [
    "供应商近三年具有本省同类项目业绩的，每个得2分。",
    "具有省级及以上运动会赛事保障经验的，得4分。",
    "在本市有两个以上在管项目的得3分。",
    "每有一个本省的环卫项目得2分。",
    "曾与我单位合作且评价良好的供应商加2分。",
  ],
  lawful: ["供应商近三年具有同类项目业绩的，每个得2分。"],
};
