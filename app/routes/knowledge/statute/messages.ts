import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "法律法规", en: "Statute" },
  back: { zh: "返回法律法规", en: "Back to the statutes" },
  articles: { zh: "共 {count} 条", en: "Articles: {count}" },
  importedOn: { zh: "{day} 导入", en: "Imported on {day}" },
  chapters: { zh: "目录", en: "Chapters" },
  reading: {
    zh: "正在读取文件。扫描件每页需要几秒钟。",
    en: "The file is being read. A scan takes a few seconds a page.",
  },
  unchecked: {
    zh: "这份文本由图片识别而来，可能有错字，目前只有系统管理员可见。请对照原文件核对，无误后标为现行有效；如有错字，请删除并改用文字版导入。",
    en: "This text was recognised from pictures and may hold wrong characters, so only the root administrator sees it. Compare it with the original, then mark it as current; if it has errors, remove it and import a text version.",
  },
  superseded: {
    zh: "本文本已失效，仅供查阅，审查结果和新生成的建议函不再引用。",
    en: "This text is superseded. It is kept for reference, and findings and new letters no longer quote it.",
  },
  quoted: {
    zh: "有 {citing} 项审查标准出自本文本，审查结果和建议函将引用其原文。",
    en: "{citing} standards come from this text. Findings and letters quote its words.",
  },
  partlyQuoted: {
    zh: "有 {citing} 项审查标准出自同名法规，但只有 {resolved} 项与本文本的条、项编号对得上，其余仍显示摘要。请核对版本。",
    en: "{citing} standards cite this title, but only {resolved} fit this text's articles and items. The rest still show our summary. Check the edition.",
  },
  notQuoted: {
    zh: "没有审查标准出自这一名称的法规，本文本仅供检索。",
    en: "No standard cites this title, so the text is for searching only.",
  },
  markCurrent: { zh: "标为现行有效", en: "Mark as current" },
  markSuperseded: { zh: "标为已失效", en: "Mark as superseded" },
  marked: { zh: "效力状态已更新。", en: "The status was changed." },
  remove: { zh: "删除", en: "Remove" },
  removeTitle: { zh: "删除这部法规？", en: "Remove this statute?" },
  removeWarning: {
    zh: "条文和原文件将被永久删除。已保存的建议函不受影响。",
    en: "Its articles and its file are erased for good. Letters that were saved stay as they are.",
  },
  removed: { zh: "法规已删除。", en: "The statute was removed." },
});
