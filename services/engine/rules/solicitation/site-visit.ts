import { AT_STAKE } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

const VISIT = anyOf("踏勘 勘[查察踏]现场 (?:现场|实地)(?:勘[查察踏验]|考察) 查看(?:场地|现场) 实地查看 量房");

export const siteVisit: Rule = {
  id: "site-visit",
  summary: "必须参加现场踏勘，或凭踏勘证明得分",
  standards: {
    procurement: ["procurement-20-8", "procurement-20-2"],
    tender: ["bidding-32-7"],
    policy: ["measures-15-6"],
  },
  risk: "medium",
  signs: [
    {
      words: phrase(VISIT, 12, "证明 确认[函书单表] 签到表 回执 登记 签到 表 合影 照片"),
      with: [anyOf(AT_STAKE, "提供 附 必备")],
      unless: "不(?:组织|出具|要求)",
    },
    { words: sentence("未 不(?:参加|到)", 26, VISIT, 16, "无效 不得(?:参|投|分) 拒绝 否决 不予 放弃投标 不接受") },
    { words: phrase("必须 须", "(?:按时|自行|派人|统一)?", "参加 进行 到", 8, VISIT), unless: "中标 施工前 如需 安全" },
    { words: phrase("须", 20, "到场", VISIT), unless: "中标 施工前" },
    { words: phrase("参加 提供", 6, VISIT), with: ["[得加][\\d.]+分"] },
  ],
  reason: "该条款规定“{words}”，把到场踏勘变成投标或得分的条件，增加了外地经营者的成本，也会泄露潜在投标人的名单。",
  suggestion: "建议改为自愿踏勘，不签到、不出具证明，并在采购文件中写明现场情况。",
  unlawful: [
    "响应文件须附采购人盖章的踏勘回执，否则无效。",
    "未参加现场踏勘的供应商，其响应文件无效。",
    "投标人必须参加采购人组织的现场踏勘。",
    "投标人须由项目经理本人到场踏勘。",
    "提供现场勘察照片的得3分。",
  ],
  lawful: ["投标人可自行踏勘现场，费用自理。"],
};
