import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

const EXCHANGE = anyOf("交易(?:服务)?中心 交易服务机构 平台运行机构");

export const exchangeAsRegulator: Rule = {
  id: "exchange-as-regulator",
  summary: "交易中心行使审批、处罚职能，或强制民间项目进场",
  standards: { policy: ["tender-10-1", "tender-10-2"] },
  risk: "medium",
  signs: [
    { words: phrase(EXCHANGE, 10, "审批 核准 审核备案 处罚 罚款 作出处理"), unless: "移送 报告" },
    { words: sentence("民营 民间投资 社会投资 非国有 私营", 16, MUST, 6, "进入 进场 纳入", 10, "交易") },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，使交易服务机构行使行政管理职能，或强制公共资源交易以外的项目进场。",
  suggestion: "建议将交易服务机构的职责限于场所、信息和见证服务，公共资源交易目录以外的项目由当事人自主决定是否进场。",
  unlawful: ["招标文件经交易中心核准后方可发布。", "民间投资的房建项目一律进入市公共资源交易平台交易。"],
  lawful: ["交易中心为招标活动提供场地和见证服务。"],
};
