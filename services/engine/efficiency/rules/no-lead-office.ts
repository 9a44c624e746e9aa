import { anyOf, sentence } from "../../concepts/concept.ts";
import { OFFICE } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const noLeadOffice: EfficiencyRule = {
  id: "no-lead-office",
  item: "responsibility",
  summary: "多个单位共同负责，没有牵头单位",
  signs: [
    {
      words: sentence(
        "[、和与及各]",
        24,
        "共同负责 共同承担 共同管理 共同受理 共同审批 均可受理 均有权(?:审批|管理) 都要管",
      ),
      with: [OFFICE],
      unless: "联合体 费用 资金 经费 连带 比例 风险 合同",
    },
    {
      words: sentence(
        "职责 分工 权限 管辖",
        8,
        "交叉 不清 不明 争议 分歧",
        16,
        "自行协商 协商解决 协商确定 自行(?:解决|处理)",
      ),
      unless: "协商不成 不能达成 报请 指定",
    },
  ],
  unlessNear: anyOf("牵头 为主 主办 负总责 统筹"),
  reason: "该条款规定“{words}”，多个单位都有责任而没有一个负总责，容易相互推诿。",
  suggestion: "建议指定牵头单位，分别写明各单位的职责，并规定意见不一致时由谁决定。",
  flagged: ["夜市管理由城管、市场监管、公安等部门共同负责。", "部门之间职责交叉的，由各部门自行协商。"],
  clean: [
    "夜市管理由城管局牵头，市场监管、公安等部门共同负责。",
    "所需经费由市、区财政部门共同承担。",
    "职责存在争议的，协商解决，协商不成的报请区政府指定。",
  ],
};
