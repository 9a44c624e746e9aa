import { catalogue } from "#contract/common/wording.ts";

export const deepMessages = catalogue({
  whatItDoes: {
    zh: "大模型可以补充疑似问题，或对已有问题提出疑问，但不会删除任何问题，也不会改变您的核实结果。它的意见可能有误，须逐条核实。",
    en: "The model may add findings or doubt existing ones. It never removes one, or changes your decisions. It can be wrong, so check each of its findings.",
  },
  cost: {
    zh: "读完全文计 1 次；没有读完或取消，不计次数。",
    en: "It uses one analysis, and none unless it reads the whole text.",
  },
  understood: { zh: "知道了", en: "Understood" },
  send: { zh: "发送并开始分析", en: "Send and analyse" },
  readTheRest: { zh: "请大模型补读", en: "Have the model read the rest" },
  cancel: { zh: "取消深度分析", en: "Cancel the deep analysis" },
  goWithout: { zh: "不再补读，以现有结果为准", en: "Go without the rest" },
  unplaced: {
    zh: "大模型有些意见核对不上，人工查看之前，审查结果不完整",
    en: "This review is incomplete until a person has looked at these findings of the model's",
  },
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
