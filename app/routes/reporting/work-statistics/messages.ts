import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  lead: {
    zh: "本机构及下级机构完成的工作。点击数字，查看其中您有权查看的记录。",
    en: "Work done in your institution and those beneath it. A number opens those of its records that you may see.",
  },
  export: { zh: "导出 .xlsx", en: "Export as .xlsx" },
  views: { zh: "统计方式", en: "Ways of counting" },
  deciders: { zh: "核实人", en: "Decided by" },
  anyone: { zh: "所有人（含起草人员）", en: "Anyone, drafters included" },
  days: { zh: "{days} 天", en: "{days} d" },
  workNote: {
    zh: "每项工作计入完成时所在的期间；政策措施按首次上传计，多个版本只计一件。用时分别自上传、送审、工单下发或退回起算，是自然日的中位数，只含已完成的工作。",
    en: "Work counts in the period in which it was done, and a measure once, when it was first uploaded. A turnaround is the median in calendar days, of finished work only.",
  },
  rulesNote: {
    zh: "排除比例 = 已排除 ÷ 已核实。待核实的和人工添加的问题不计入。已核实数很少时，比例仅供参考。",
    en: "The share is of decided findings: undecided ones, and those that a person added, are left out. A share of only a few says little.",
  },
  toLibrary: { zh: "查看已排除的条款，批准豁免", en: "See the rejected clauses, and exempt them" },
  noDecisions: { zh: "这个范围内还没有核实过的问题", en: "No finding has been decided here" },
  noDecisionsAdvice: {
    zh: "请调整查询条件，或在审查结果中确认、排除疑似问题。",
    en: "Change the filters, or confirm or reject findings on a document's page.",
  },
});

export const viewNames = catalogue({
  institution: { zh: "按机构", en: "By institution" },
  department: { zh: "按部门", en: "By department" },
  user: { zh: "按人员", en: "By user" },
  rule: { zh: "规则排除比例", en: "Rejections by rule" },
});
