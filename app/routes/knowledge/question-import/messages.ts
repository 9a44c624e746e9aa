import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "导入题目", en: "Import questions" },
  lead: {
    zh: "上传后先预览，确认后才会导入。",
    en: "You see a preview first. Nothing is imported until you confirm it.",
  },
  templateName: { zh: "题目导入模板.xlsx", en: "questions.xlsx" },
  file: { zh: "题目表格", en: "Sheet of questions" },
  fileHint: {
    zh: "Excel、WPS 或 CSV，最多 {most} 题。答案可以写作 B、A,C、AC、对、√、错、×。",
    en: "Excel, WPS or CSV, with up to {most} questions. An answer can be written as B, A,C, AC, 对, √, 错 or ×.",
  },
  summary: {
    zh: "{ready} 题可以导入，{faulty} 行不能导入。",
    en: "Ready to import: {ready}. Rows that are not: {faulty}.",
  },
  advice: {
    zh: "可以先导入没有问题的题目，改好表格后再上传一次；已导入的题目不会重复。",
    en: "You can import the rest now, and upload the mended sheet later. No question is added twice.",
  },
  unused: { zh: "这些工作表中没有找到题目：{names}", en: "No questions were found on these tabs: {names}" },
  faults: { zh: "需要修改的单元格", en: "Cells to mend" },
  faultsCaption: { zh: "各单元格的问题", en: "What is wrong with each" },
  row: { zh: "行", en: "Row" },
  column: { zh: "列", en: "Column" },
  cell: { zh: "填写的内容", en: "It holds" },
  blank: { zh: "（空）", en: "(blank)" },
  fault: { zh: "问题", en: "Fault" },
  ready: { zh: "可以导入的题目", en: "Ready to import" },
  readyCaption: { zh: "读到的题目和答案", en: "The questions and answers as they were read" },
  confirm: { zh: "导入 {count} 题", en: "Import these ({count})" },
  added: { zh: "已导入 {added} 题。", en: "Questions imported: {added}." },
});
