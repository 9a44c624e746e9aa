import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  title: { zh: "审查建议函", en: "Advice letter" },
  back: { zh: "返回审查结果", en: "Back to the findings" },
  basis: {
    zh: "正文依据 {confirmed} 处已确认的问题生成。",
    en: "The body is made from the confirmed findings ({confirmed}).",
  },
  undecided: {
    zh: "还有 {suspected} 处疑似问题未核实，未写入建议函",
    en: "Findings still undecided, and so left out: {suspected}",
  },
  stale: {
    zh: "草稿保存后，审查结果有了变化，正文可能已不准确。",
    en: "The review has changed since this draft was made, so its body may no longer be right.",
  },
  rebuild: { zh: "按审查结果重新生成正文", en: "Make the body afresh from the findings" },
  rebuildTitle: { zh: "重新生成正文？", en: "Make the body afresh?" },
  rebuildWarning: {
    zh: "您对正文所作的修改将被替换。标题、文号、主送机关和落款保持不变。",
    en: "Your changes to the body are replaced. The title, number, addressee and signature stay.",
  },
  rebuildNow: { zh: "重新生成", en: "Make it afresh" },
  rebuilt: { zh: "正文已重新生成。", en: "The body was made afresh." },
  letterTitle: { zh: "标题", en: "Title" },
  number: { zh: "文号", en: "Document number" },
  addressee: { zh: "主送机关", en: "Addressee" },
  body: { zh: "正文", en: "Body" },
  bodyHint: {
    zh: "每行一段。以“一、”或“（一）”开头的短行按标题排版。",
    en: "One paragraph a line. A short line that begins with 一、 or （一） is set as a heading.",
  },
  issuer: { zh: "发文机关", en: "Issuer" },
  date: { zh: "成文日期", en: "Date" },
  overwrite: { zh: "用我的文字覆盖对方保存的草稿", en: "Replace their draft with my text" },
  save: { zh: "保存草稿", en: "Save the draft" },
  download: { zh: "保存并下载 .docx", en: "Save and download .docx" },
  saved: { zh: "草稿已保存。", en: "The draft was saved." },
  savedAt: { zh: "已于 {time} 保存", en: "Saved {time}" },
  neverSaved: { zh: "尚未保存", en: "Not saved yet" },
  unsaved: { zh: "有未保存的修改", en: "Unsaved changes" },
  autosaveFailed: { zh: "未能自动保存，请点击“保存草稿”", en: "Could not save by itself; use “Save the draft”" },
  preview: { zh: "版式预览", en: "Preview" },
});
