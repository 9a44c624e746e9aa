import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  title: { zh: "统计明细", en: "The measures behind the figure" },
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
  faultsNote: {
    zh: "上级在抽查副本或工单中确认的条款计为已确认，在文件自己的页面上可能仍显示为其他状态。",
    en: "A finding that a supervisor confirmed on a spot-check copy or in a work order counts as confirmed, though the measure's own page may show it otherwise.",
  },
});
