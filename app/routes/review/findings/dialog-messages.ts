import { catalogue } from "#contract/common/wording.ts";

export const dialogMessages = catalogue({
  documentTitle: { zh: "标题", en: "Title" },
  number: { zh: "文号", en: "Document number" },
  issuer: { zh: "发文机关", en: "Issuer" },
  issuedOn: { zh: "成文日期", en: "Date" },
  kindHint: {
    zh: "类别决定适用的审查标准，修改后将重新分析。",
    en: "The kind decides which law applies. Changing it starts a new analysis.",
  },
  editTitle: { zh: "更正第 {number} 处", en: "Correct finding {number}" },
  editHint: { zh: "原来的内容会留在处理记录中。", en: "What it said before stays in its history." },
  quote: { zh: "原文条款", en: "Clause" },
  quoteHint: { zh: "从原文复制，{min} 至 {max} 字。", en: "Copy it from the text: {min} to {max} characters." },
  occurrence: { zh: "第几处", en: "Which place" },
  addNow: { zh: "添加并确认", en: "Add and confirm" },
});
