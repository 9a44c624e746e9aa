import { catalogue } from "#contract/common/wording.ts";

export const deepMessages = catalogue({
  cancel: { zh: "取消深度分析", en: "Cancel the deep analysis" },
  goWithout: { zh: "不再补读，以现有结果为准", en: "Go without the rest" },
  lookedAt: { zh: "已查看这些意见", en: "I have looked at them" },
  meanwhile: {
    zh: "以下结果还不含本次意见。您可以先核实或离开此页，完成后会收到消息。",
    en: "Its opinion is not yet in the findings below. You can work on them, or leave; a message will tell you.",
  },
  discarded: {
    zh: "它有 {discarded} 条意见的引文或标准核对不上，没有列入问题。",
    en: "Not added, since the quote or standard could not be found: {discarded} of its findings.",
  },

  queued: { zh: "深度分析排队中。", en: "The deep analysis is waiting its turn." },
  reading: {
    zh: "大模型正在审读：共 {segments} 段，已读 {segmentsRead} 段。",
    en: "The model is reading: {segmentsRead} of {segments} segments.",
  },
  done: { zh: "大模型 {modelName} 已于 {time} 读完全文。", en: "The model {modelName} read the whole text on {time}." },
  incomplete: {
    zh: "大模型 {modelName} 没有读完：共 {segments} 段，已读 {segmentsRead} 段。本次不计次数。",
    en: "The model {modelName} read only {segmentsRead} of {segments} segments. No analysis was used.",
  },
  setAside: {
    zh: "大模型 {modelName} 没有读完（共 {segments} 段，已读 {segmentsRead} 段），审查人员决定不再补读。",
    en: "The model {modelName} read only {segmentsRead} of {segments} segments, and a reviewer chose to go without the rest.",
  },
  cancelled: { zh: "深度分析已取消，不计次数。", en: "The deep analysis was cancelled. No analysis was used." },
  refused: { zh: "深度分析没有完成，不计次数。", en: "The deep analysis was not made, and no analysis was used." },
});
