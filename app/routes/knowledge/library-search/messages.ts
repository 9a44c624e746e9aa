import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "资料检索", en: "Material search" },
  collections: { zh: "资料类别", en: "Collections" },
  documents: { zh: "文件", en: "Documents" },
  cases: { zh: "案例", en: "Cases" },
  standards: { zh: "审查标准", en: "Standards" },
  statutes: { zh: "法律法规", en: "Statutes" },
  results: { zh: "检索结果", en: "Results" },
  keyword: { zh: "关键词或文号", en: "Words or document number" },
  keywordHint: {
    zh: "多个词用空格分开，须同时出现。文号的括号和全角、半角不限。",
    en: "Set words apart with spaces; all must occur. Type a number's brackets any way you like.",
  },
  risk: { zh: "风险等级", en: "Risk" },
  category: { zh: "问题类型", en: "Problem type" },
  issuer: { zh: "发文机关", en: "Issuer" },
  year: { zh: "发文年份", en: "Year of issue" },
  source: { zh: "案例来源", en: "Source" },
  saved: { zh: "审查中保存", en: "Saved from reviews" },
  instrument: { zh: "依据", en: "Instrument" },
  state: { zh: "效力", en: "Status" },
  hasMore: {
    zh: "符合条件的文件超过 {most} 份，只列出前 {most} 份。请增加关键词或筛选条件。",
    en: "More than {most} documents match, and only the first {most} are listed. Add a word or a filter.",
  },
  hasNewerVersion: { zh: "已有新稿", en: "A newer version exists" },
  noMatch: { zh: "没有找到符合条件的资料", en: "Nothing matches" },
  noMatchAdvice: {
    zh: "请换用更短的词、清除筛选条件，或查看其他类别。",
    en: "Try shorter words, clear the filters, or look in another collection.",
  },
  noDocuments: { zh: "还没有可检索的文件", en: "No documents to search yet" },
  noDocumentsAdvice: {
    zh: "在快速审查中上传的文件，分析完成后即可在此检索。",
    en: "A document that you upload for review can be searched here once it has been analysed.",
  },
  noStatutes: { zh: "尚未导入法律法规", en: "No statute has been imported" },
  noStatutesAdvice: {
    zh: "系统不自带法规原文。系统管理员导入正式文本后，即可在此检索，审查结果和建议函也会引用原文。",
    en: "The system ships no statute text. Once the root administrator imports an official text, it can be searched here, and findings and letters quote it.",
  },
  statuteTitle: { zh: "名称", en: "Title" },
  statuteNumber: { zh: "文号或令号", en: "Number" },
  articles: { zh: "条数", en: "Articles" },
  importedOn: { zh: "导入日期", en: "Imported on" },
  import: { zh: "导入法规", en: "Import a statute" },
  importNow: { zh: "导入", en: "Import" },
  file: { zh: "法规文件", en: "Official text" },
  fileHint: {
    zh: "一个文件一部法规，格式同快速审查。导入后各单位的审查结果和建议函都将引用，同名的旧版本自动标为已失效。",
    en: "One text to a file, in any format that can be reviewed. Every institution's findings and letters will quote it, and it supersedes an earlier edition of the same title.",
  },
  toldFromText: { zh: "留空则从文件中识别。", en: "Left empty, it is told from the text." },
});

export const stateNames = catalogue({
  reading: { zh: "导入中", en: "Importing" },
  failed: { zh: "导入失败", en: "Import failed" },
  unchecked: { zh: "待核对", en: "To be checked" },
  current: { zh: "现行有效", en: "Current" },
  superseded: { zh: "已失效", en: "Superseded" },
});
