import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "审查报告", en: "Reports" },
  schedule: { zh: "定期报告设置", en: "Schedule reports" },
  make: { zh: "生成报告", en: "Make a report" },
  makeNow: { zh: "生成", en: "Make the report" },
  made: { zh: "报告草稿已生成。", en: "The draft was made." },
  task: { zh: "任务", en: "Task" },
  taskHint: {
    zh: "报告取该任务此刻的数据、案例和工单情况，签发前可以修改和更新。",
    en: "It takes the task's figures, cases and work orders as they are now. You can edit and update it until it is issued.",
  },
  noTasks: { zh: "您还没有可以生成报告的任务。", en: "You run no task to report on yet." },
  toTasks: { zh: "前往定制审查", en: "Go to customised review" },
  existing: { zh: "此任务已有 {count} 份报告", en: "Reports already made for this task: {count}" },
  reports: { zh: "报告列表", en: "All reports" },
  reportTable: { zh: "报告", en: "Table of reports" },
  keyword: { zh: "标题或文号", en: "Title or number" },
  kind: { zh: "类型", en: "Kind" },
  state: { zh: "状态", en: "Status" },
  report: { zh: "报告", en: "Report" },
  documents: { zh: "文件", en: "Documents" },
  figuresAt: { zh: "数据截至", en: "Figures as of" },
  export: { zh: "导出", en: "Export" },
  cases: { zh: "案例表", en: "Cases" },
  noneYet: { zh: "还没有报告", en: "No reports yet" },
  noneYetAdvice: {
    zh: "请为一项定制审查任务生成报告，或开启定期报告。",
    en: "Make one from a customised review's task, or schedule periodic reports.",
  },
  noMatch: { zh: "没有符合条件的报告", en: "Nothing matches" },
  noMatchAdvice: { zh: "请放宽或清除查询条件。", en: "Widen the filters, or clear them." },
});
