import { IN_PERSON, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

export const attendanceRequired: Rule = {
  id: "attendance-required",
  summary: "要求投标人到场办理，或给予的响应时间过短",
  standards: {
    policy: ["measures-15-6", "tender-10-4"],
    procurement: ["procurement-20-8", "notice38-1-3"],
    tender: ["bidding-32-7", "tender-10-4"],
  },
  risk: "medium",
  signs: [
    {
      words: phrase(IN_PERSON, 8, "报名 购买 发售 领取 获取 购领"),
      near: [anyOf(TENDERING, "标书")],
      unless: "网上 在线 线上 电子 邮寄 下载 通知书 样品",
    },
    {
      words: phrase(
        "不接受 不受理 不提供 不支持 不办理",
        2,
        "网上 线上 邮寄 电话 邮购 电子",
        8,
        "报名 获取 购买 下载 发售",
      ),
    },
    {
      words: phrase(
        "法定代表人 法人代表 项目经理 项目负责人 技术负责人",
        10,
        MUST,
        6,
        "到场 亲自 出席 本人 到开标现场 现场参加",
      ),
      near: ["开标 报名 获取 投标"],
      unless: "或[^，；。]{0,4}(?:授权|委托) 答辩 演示",
    },
    {
      words: phrase(
        "报名 公告 发售 公示 响应文件",
        2,
        "时间 期限? 时限",
        4,
        "[12一两]个?(?:工作)?[日天] 半天 \\d+小时",
      ),
      near: [TENDERING],
      unless: "结果 中标 成交",
      weak: true,
    },
  ],
  reason: "该条款规定“{words}”，以到场办理或过短的时限增加了外地经营者的参与难度。",
  suggestion: "建议提供网上报名和获取文件的渠道，允许委托代理人办理，并按法定期限留足响应时间。",
  unlawful: [
    "投标人须到交易中心现场报名并购买招标文件。",
    "潜在投标人须到县交易中心窗口现场报名，不受理网上和邮寄报名。",
    "法定代表人必须亲自出席开标会，未到场的按自动弃权处理。",
    "招标公告期限为1个工作日，投标人须在当天报名。",
  ],
  lawful: ["投标人可在网上下载招标文件，也可现场领取。"],
};
