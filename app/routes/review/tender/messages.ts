import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  checklist: { zh: "数值核对", en: "Checklist of figures" },
  checklistLead: {
    zh: "“文中未找到”不表示符合，请自行核对，或在下方补填后重新核对。",
    en: "“Not found in the text” is not a pass. Check it yourself, or supply the missing fact below.",
  },
  partial: {
    zh: "文件有部分内容未能读取，以下结果只涉及已读取的部分。",
    en: "Some of the document was not read. These results cover only what was.",
  },
  outdated: {
    zh: "重新分析失败，以下是上一次的核对结果。",
    en: "The new analysis failed; below are the earlier results.",
  },
  point: { zh: "核对项目", en: "Point" },
  result: { zh: "结果", en: "Result" },
  detail: { zh: "说明", en: "Detail" },
  where: { zh: "位置", en: "Where" },
  inText: { zh: "查看原文", en: "Show in the text" },
  finding: { zh: "问题 {number}", en: "Finding {number}" },

  facts: { zh: "项目信息", en: "The project" },
  factsLead: {
    zh: "读自原文，核对以此为据。更正后会重新核对，再次分析时仍然保留。",
    en: "Read from the text; the checks rest on them. A correction runs the checks again, and outlasts a new analysis.",
  },
  unknown: { zh: "文中未找到", en: "Not found in the text" },
  corrected: { zh: "已人工更正，原读作：{value}", en: "Corrected by a person. The text gave: {value}" },
  save: { zh: "保存并重新核对", en: "Save and check again" },
  saved: { zh: "项目信息已保存。", en: "The facts were saved." },

  scoring: { zh: "评分表", en: "Scoring" },
  item: { zh: "评分项", en: "Item" },
  weight: { zh: "分值", en: "Weight" },
  criteria: { zh: "评分准则（开头）", en: "How its criteria begin" },

  unread: { zh: "尚未核对数值", en: "The figures have not been checked" },
  unreadAdvice: {
    zh: "只有招标、采购文件才核对数值。请在“审查结果”中确认文件类别，并重新分析。",
    en: "Only a tender has figures to check. Under Findings, make sure of its kind and analyse it again.",
  },
});
