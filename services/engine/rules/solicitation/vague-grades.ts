import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { GIVES_POINTS, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

const QUALITY = anyOf("合理 可行 完整 完善 全面 详[细实] 清晰 科学 具体 针对性 操作性 美观 先进 规范 周到 丰富 满足");
const BY_RECORD = anyOf(
  "履约(?:评价|情况) 考核 业绩 评价结果 验收 满意度 被服务单位 服务评价 支付 付款 扣款 整改 评分为\\d 每提供 信用 评估结果",
);

export const vagueGrades: Rule = {
  id: "vague-grades",
  summary: "按优、良、中、差或“较好”“一般”分档，而无可核对的标准",
  standards: { procurement: ["order87-55-d"] },
  risk: "low",
  signs: [
    {
      words:
        "优秀?[、，]?良好?[、，]?(?:中|一般)[、，]?差 评[审价定分]?为“?[优良] 评价优 (?:^|[：；，）])(?:优秀?|良好?)(?:[：（]|的?[得加]?[\\d一二三四五六七八九十]+分|评分标准)",
      near: [SCORED],
      unless: BY_RECORD,
      outside: ["contract", "commercial"],
    },
    {
      words: anyOf(
        phrase("较为? 基本 比较 不够 欠 不太 一般", 2, QUALITY),
        phrase(QUALITY, "[性度]?", "较[强好差高弱低] 一般"),
        "(?:较好|一般|较强者?)的?，?(?:得|\\d+分)",
      ),
      with: [GIVES_POINTS],
      unless: BY_RECORD,
      outside: ["contract", "commercial"],
    },
    {
      words: sentence(
        "[根依]据 对",
        30,
        "合理性 可行性 针对性 科学性 先进性 操作性",
        12,
        "进行(?:综合)?(?:评分|打分|评定)",
      ),
      unless: "以下 如下 下列",
      near: [SCORED],
    },
    { words: sentence("第一档", "的?得?[\\d一二三四五六七八九十]+分", 4, "第二档"), unless: BY_RECORD },
  ],
  oncePer: "item",
  reason: "该条款以“{words}”分档评分，各档之间只有程度用语，没有细化、量化到可以核对的指标。",
  suggestion:
    "建议为每一档写明可核对的标准，如：“方案包含＿＿、＿＿、＿＿的，每项得＿分；每有一处缺漏或与本项目不符的，扣＿分。”",
  unlawful: [
    "服务方案：优得15分，良得10分，中得5分，差得1分。",
    "方案详细、针对性强的得6分；方案较详细、针对性一般的得3分。",
    "评委根据方案的合理性、可行性进行打分，满分10分。",
    "培训方案第一档得9分，第二档得6分。",
  ],
  lawful: ["同类项目的履约评价为优的，每个得2分。"],
};
