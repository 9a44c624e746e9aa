import { anyOf, notAfter, phrase } from "../../concepts/concept.ts";
import { OFFICE, SOME_OFFICE } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const unnamedOffice: EfficiencyRule = {
  id: "unnamed-office",
  item: "responsibility",
  summary: "由“有关部门”办理，没有写明责任单位",
  signs: [
    {
      words: phrase(
        notAfter("[等和及与同、]", "由 交由? 向"),
        SOME_OFFICE,
        anyOf(
          "(?:具体|分别|各自)?负责 承担 协商 牵头 承办 受理 审批 办理 另行(?:确定|处理) 酌情 研究(?:处理|解决|决定) 协调(?:处理|解决) 提出申请 申请",
        ),
      ),
      unless: "依法 按照?(?:各自)?职责 职责分工 法律",
    },
    { words: phrase("由", 10, OFFICE, "或者?", 16, "负责 承办 牵头"), unless: "委托 授权 指定 其" },
    {
      words: phrase("责任 牵头 承办 主管 受理", "单位 部门", 2, anyOf(SOME_OFFICE, "待定 另行(?:确定|明确|指定) 视情")),
      unless: "、 会同 等 和 及 与 组织 协调",
    },
  ],
  reason: "该条款规定“{words}”，没有写明由哪个单位承担，申请人不知找谁，出了问题也无从追责。",
  suggestion: "建议写明承办单位的名称及其职责；涉及多个单位的，指定一个牵头单位。",
  flagged: [
    "补贴的审核发放由有关部门负责。",
    "企业可向相关部门提出申请。",
    "本项工作的牵头单位另行确定。",
    "项目验收由住建局或水利局负责。",
  ],
  clean: ["补贴的审核发放由区民政局负责。", "由市商务局会同有关部门负责实施。", "涉嫌违法的，由有关部门依法处理。"],
};
