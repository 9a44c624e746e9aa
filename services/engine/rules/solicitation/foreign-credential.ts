import { anyOf } from "../../concepts/concept.ts";
import { COUNTS, GIVES_POINTS, HOLDS, ON_EVIDENCE, ONE_CRITERION } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

/** A trade's own certificates, and the words in which a purchase that needs that trade is described. */
const TRADES = [
  [
    "CMMI ITSS CCRC DCMM CISP CISAW ITIL 系统集成 信息系统项目管理师 (?:网络|软件)(?:工程|设计)师 信息技术服务 软件企业 涉密信息系统",
    "软件 信息化 信息系统 数据库 网络 服务器 智能化 平台",
  ],
  ["建造师 施工总承包 专业承包 造价工程师 监理工程师 安全生产许可证", "施工 工程 安装 装修 改造 土建"],
  [
    "测绘(?:资质|师) 城[乡市]规划(?:师|编制) 注册建筑师 工程(?:勘察|设计|咨询)[^，；。]{0,6}资[质信]",
    "测绘 测量 规划 设计 勘察 地理 咨询",
  ],
  ["保安服务许可证 保安员证 安防工程[^，；。]{0,6}资[质格]", "保安 安保 安防 秩序 门卫 监控"],
  [
    "垃圾[^，；。]{0,20}许可证 有害生物防[制治] 清洁[^，；。]{0,8}资[质格] 高空(?:作业|清洗)",
    "垃圾 保洁 清洁 消杀 清洗 环卫 高空",
  ],
  ["食品(?:经营|生产)许可证 HACCP 食品安全管理体系 营养师 厨师证", "食品 食材 食堂 餐 厨"],
  ["医疗器械[^，；。]{0,8}(?:许可证|备案) 执业医师 护士(?:执业|资格) 护理类", "医疗 医用 护理 患者 临床 康复 体检"],
] as const;

const example = (buys: string, criterion: string): string =>
  `某项目采购文件\n一、采购需求\n${`本项目采购${buys}，应按时送达指定地点。`.repeat(20)}\n二、评分标准\n${criterion}`;

export const foreignCredential: Rule = {
  id: "foreign-credential",
  summary: "以采购内容中没有的行业的资质、证书作为条件或加分",
  standards: { procurement: ["procurement-20-2", "order87-55-a"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: TRADES.map(([words, unlessNeeded]) => ({
    words,
    with: [anyOf(HOLDS, GIVES_POINTS)],
    near: [COUNTS],
    unless: ON_EVIDENCE,
    unlessNeeded,
  })),
  reason: "该条款要求“{words}”，而采购需求中没有这一行业的工作，该项资质、证书与合同履行无关。",
  suggestion: "建议删除该项要求；确有这方面工作的，应在采购需求中写明。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "项目经理具有信息系统项目管理师证书的得2分。",
    "项目经理具有二级建造师证书的得2分。",
    "供应商具有乙级测绘资质的得2分。",
    "供应商具有保安服务许可证的得2分。",
    "供应商具有有害生物防制服务资质的得2分。",
    "供应商具有食品经营许可证的得2分。",
    "团队中有执业医师的得2分。",
  ].map((criterion) => example("乔木苗木", criterion)),
  lawful: [example("教务管理软件", "项目经理具有信息系统项目管理师证书的得2分。")],
};
