import { POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { HONOUR } from "../../concepts/locality.ts";
import {
  COUNTS,
  DID_WORK,
  EXPERIENCE,
  GIVES_POINTS,
  KIND_OF_CLIENT,
  ON_EVIDENCE,
  SCORED,
} from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const sectorRecord: Rule = {
  id: "sector-record",
  summary: "业绩或经验限于特定行业、特定类型的业主",
  standards: { procurement: ["procurement-20-4"], tender: ["bidding-32-3"] },
  risk: "high",
  signs: [
    {
      words: sentence(KIND_OF_CLIENT, 44, EXPERIENCE),
      near: [COUNTS],
      with: [anyOf(DID_WORK, POINTS)],
      unless: anyOf(ON_EVIDENCE, "不限 均可"),
    },
    {
      words: phrase(
        "承担过? 承接过? 承办过? 完成过? 服务过 担任过? 代理 参与过 具有 为",
        12,
        KIND_OF_CLIENT,
        30,
        "项目 服务 合同 委托 课题 会议 顾问 案件 供货 供应 工程",
      ),
      near: [SCORED],
      unless: anyOf(ON_EVIDENCE, HONOUR, "证书 职称 方案 承诺 不限 均可"),
    },
    { words: phrase(EXPERIENCE, 10, "须 应 限于? 仅 是?指", 8, KIND_OF_CLIENT), near: [COUNTS] },
    {
      words: phrase("[^，；。同本该关似]{2}(?:行业|系统内)", 14, EXPERIENCE),
      near: [COUNTS],
      unless: ON_EVIDENCE,
      weak: true,
    },
    {
      words: phrase("与 为", KIND_OF_CLIENT, 10, "签订 开发过 提供过 供应过"),
      with: [anyOf(GIVES_POINTS, "须")],
      unless: ON_EVIDENCE,
    },
    { words: phrase(KIND_OF_CLIENT, "系统", 14, "合同 项目"), with: [GIVES_POINTS], unless: "方案 对接" },
    { words: phrase("服务过", 10, KIND_OF_CLIENT), with: [GIVES_POINTS] },
    { words: phrase("向 为", "学校 医院", 4, "供应过 提供过 服务过"), with: [POINTS], weak: true },
    {
      words: phrase("医院 医疗机构 医疗卫[生健] 卫健 学校 院校 幼儿园 产业园 工业园 政务", 36, EXPERIENCE),
      near: [SCORED],
      unless: anyOf(ON_EVIDENCE, "颁发 不限"),
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款以“{words}”作为加分或资格条件，将业绩限于特定行业或特定类型的业主，排斥了具备同等能力的其他经营者。",
  suggestion: "建议只要求与本项目同类的业绩，不限定业主的性质、级别和所属行业。",
  rewrite: [
    [
      "(?<=具有|具备|提供|承[担接]过|完成过|担任过|参与过|一项)为?(?:[省市区县]级[及或]?以上)?(?:（?[或、]?(?:[国党行][家政]机关|机关单位|政府(?:部门|机关|机构)|事业单位|国有企业|国企|三甲医院|三级医院|高校)）?)+(?:(?:委托|采购|组织)的?|的|提供)?(?![或、（）]|[^，；。]{0,12}(?:颁发|出具))",
      "",
    ],
  ],
  unlawful: [
    "投标人具有党政机关物业服务业绩的，每项得3分。",
    "供应商承接过事业单位委托的档案整理项目的，每个得2分。",
    "类似业绩是指为三甲医院提供的同类服务，每个得2分。",
    "具有电力行业信息系统运维业绩的，每个得2分。",
    "每提供一份与部队签订的供货合同得1分。",
    "有公安系统食堂配送合同的，每份得2分。",
    "近三年服务过党政机关的，每家得1分。",
    "近三年为医院供应过同类设备的，每家得2分，其他用户不计。",
    "项目经理具有学校食堂管理经验的，得3分。",
  ],
  lawful: ["投标人具有物业服务业绩的，每项得3分。", "项目经理具有国家机关颁发的职称证书且有三年工作经验的，得2分。"],
};
