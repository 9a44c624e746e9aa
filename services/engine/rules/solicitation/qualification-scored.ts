import { phrase, sentence } from "../../concepts/concept.ts";
import { ONE_CRITERION } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const qualificationScored: Rule = {
  id: "qualification-scored",
  summary: "资格条件又用作评审因素",
  standards: { procurement: ["order87-55-b"] },
  risk: "medium",
  signs: [
    {
      words: sentence(
        "资格要求 资格条件 第二十二条 (?:无|没有)重大违法记录 营业执照合法有效 未被列入失信",
        40,
        "得(?:基本分)?[\\d.]+分",
      ),
      unless: "以外 之外 高于 不得",
    },
    {
      words: phrase(
        "提供 具有 具备 持有",
        12,
        "营业执照 财务(?:审计)?报告 审计报告 财务报表 纳税证明 完税证明 无重大违法 独立法人资格 资格要求",
        20,
        "得[\\d.]+%?分 加[\\d.]+分",
      ),
    },
    {
      words: phrase("依法 按月 按时", "缴纳", "社会保险 社保 税收"),
      with: ["得[\\d.]+%?分"],
      unless: "负责人 团队 成员 人员",
    },
    {
      words: "[^，；。：、的《》“”或及和有备供得（）]{4,12}(?:许可证|资质(?=证书|[，的得])|备案凭证|执业证书)",
      with: ["[得加][\\d.]+%?分"],
      unless: "高于 以外 之外",
      isAlsoRequired: true,
    },
  ],
  reason: "该条款规定“{words}”，将参加采购本应具备的资格条件又用作评审因素。",
  suggestion: "建议将该项只留在资格审查中，不再计分。",
  rewrite: [[ONE_CRITERION, ""]],
  unlawful: [
    "供应商提供上年度审计报告的得2分。",
    "近三年无重大违法记录的得3分。",
    "投标人依法缴纳社会保险的得2分。",
    "某项目采购文件\n一、资格要求\n须具有保安服务许可证。\n二、评分标准\n具有保安服务许可证的得3分。",
  ],
  lawful: ["供应商应提供上年度审计报告。"],
};
