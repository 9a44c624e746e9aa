import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "统计明细", en: "What the figure counts" },
  back: { zh: "返回监测分析", en: "Back to monitoring" },
  counted: { zh: "计入统计 {counted} 件", en: "Measures counted: {counted}" },
  orRemoved: {
    zh: "{why}文件也可能在核查后已被删除。",
    en: "{why} A measure may also have been removed since it was checked.",
  },
  whyHidden: {
    zh: "下级机构的草案和同事的个人文件只计数，不列出。",
    en: "Drafts of the institutions beneath and colleagues' own files are not yours to see.",
  },
  measure: { zh: "文件", en: "Measure" },
  unit: { zh: "制定机关", en: "Issued by" },
  received: { zh: "首次收到", en: "First received" },
  risk: { zh: "风险等级", en: "Risk" },
  findings: { zh: "条款", en: "Findings" },
  faults: { zh: "上级确认 {faults} 处", en: "Confirmed from above: {faults}" },
  countedClauses: { zh: "计入统计 {counted} 处", en: "Clauses counted: {counted}" },
  oneMeasure: { zh: "单件文件", en: "One measure" },
  clause: { zh: "条款", en: "Clause" },
  decision: { zh: "核实结果", en: "Decision" },
  evidence: { zh: "依据", en: "Evidence" },
  openFinding: { zh: "查看核实记录", en: "Open the finding" },
  openOrder: { zh: "查看工单", en: "Open the work order" },
  heldAbove: { zh: "记录在核查单位", en: "On the checking office's record" },
});
