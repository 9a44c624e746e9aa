import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "查看报告", en: "Report" },
  back: { zh: "审查报告", en: "Reports" },
  figuresAt: { zh: "数据截至 {time}", en: "Figures as of {time}" },
  toTask: { zh: "查看任务", en: "Open the task" },
  docx: { zh: "下载 .docx", en: "Download the .docx" },
  pdf: { zh: "下载 PDF", en: "Download the PDF" },
  sheet: { zh: "下载案例表", en: "Download the cases" },
  share: { zh: "获取免登录链接", en: "Get links to share" },
  shareHint: {
    zh: "链接在 {minutes} 分钟内有效。持有链接的人无需登录即可下载，下载记在您的名下。",
    en: "They last {minutes} minutes. Whoever has one can download without signing in, and it is logged in your name.",
  },
  docxLink: { zh: "报告 .docx", en: "The .docx" },
  pdfLink: { zh: "报告 PDF", en: "The PDF" },
  sheetLink: { zh: "案例表", en: "The cases" },
  stale: {
    zh: "生成草稿后，数据或案例有了变化。更新后才能签发，您写的文字会保留。",
    en: "The figures or cases have changed since this draft was made. Update it before you issue it; your own text is kept.",
  },
  refresh: { zh: "更新数据", en: "Update the figures" },
  refreshed: { zh: "数据已更新。", en: "The figures were updated." },
  issue: { zh: "签发", en: "Issue" },
  issueTitle: { zh: "签发这份报告？", en: "Issue this report?" },
  issueWarning: {
    zh: "签发后，文字、数据和案例即固定下来，不能再修改或删除。",
    en: "Its text, figures and cases are then frozen, and it cannot be changed or removed.",
  },
  undecided: {
    zh: "还有 {count} 个疑似问题未核实，报告中会单独列明。",
    en: "Findings still suspected, which it lists apart: {count}.",
  },
  unreviewed: {
    zh: "还有 {count} 份文件未完成分析，报告中会写明。",
    en: "Documents not yet reviewed, as it says: {count}.",
  },
  issued: { zh: "报告已签发。", en: "The report was issued." },
  remove: { zh: "删除草稿", en: "Remove the draft" },
  removeTitle: { zh: "删除这份草稿？", en: "Remove this draft?" },
  removeWarning: {
    zh: "您写的文字和对案例的修改将无法恢复。",
    en: "Your text and your changes to its cases are lost.",
  },
  removed: { zh: "草稿已删除。", en: "The draft was removed." },

  parts: { zh: "报告的各部分", en: "Parts of the report" },
  text: { zh: "报告正文", en: "The report" },
  edit: { zh: "修改文字", en: "Edit the text" },
  saved: { zh: "入库案例", en: "Saved cases" },
  drafted: { zh: "起草案例", en: "Drafted cases" },

  documents: { zh: "接收文件", en: "Documents received" },
  confirmed: { zh: "已确认问题", en: "Confirmed findings" },
  suspected: { zh: "待核实问题", en: "Suspected findings" },
  orders: { zh: "已办结 / 全部工单", en: "Work orders closed / issued" },

  editHint: {
    zh: "基本情况、发现的问题和整改情况按实际数据生成，不能手工修改。",
    en: "The sections on scope, findings and rectification are written from the figures, and cannot be edited.",
  },
  reportTitle: { zh: "标题", en: "Title" },
  number: { zh: "文号", en: "Document number" },
  addressee: { zh: "主送机关", en: "Addressee" },
  opening: { zh: "开头", en: "Opening" },
  advice: { zh: "下一步工作", en: "Next steps" },
  adviceHint: {
    zh: "每行一段。以“（一）”开头的短行排为小标题。",
    en: "One paragraph a line. A short line that starts like （一） is a heading.",
  },
  wasSaved: { zh: "已保存。", en: "Saved." },

  printed: { zh: "已列入报告", en: "In the report" },
  print: { zh: "列入报告", en: "Put in the report" },
  leaveOut: { zh: "不列入", en: "Leave out" },
  editCase: { zh: "修改案例", en: "Edit the case" },
  analysis: { zh: "分析", en: "Analysis" },
  suggestion: { zh: "建议", en: "Suggestion" },
  noSaved: { zh: "没有入库案例", en: "No saved cases" },
  noSavedAdvice: {
    zh: "在文件的审查结果中把已确认的问题存为案例，再更新报告。",
    en: "Save a confirmed finding as a case on its document's page, then update the report.",
  },
  noDrafted: { zh: "没有起草案例", en: "No drafted cases" },
  noDraftedAdvice: {
    zh: "每个已确认而未入库的问题，都会起草为一个案例。",
    en: "One is drafted from each confirmed finding that has no saved case.",
  },
});
