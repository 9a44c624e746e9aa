import { catalogue } from "#contract/common/wording.ts";

/** What all three chats say. */
export const chatWords = catalogue({
  message: { zh: "提问，或粘贴要审查的文字", en: "Ask a question, or paste a text to review" },
  keys: { zh: "Enter 发送，Shift + Enter 换行", en: "Enter sends. Shift + Enter starts a new line." },
  send: { zh: "发送", en: "Send" },
  examples: { zh: "可以这样开始", en: "Ways to begin" },

  turn: { zh: "第 {number} 轮", en: "Turn {number}" },
  byRules: { zh: "规则与资料库", en: "Rules and library" },
  byModel: { zh: "大模型（{name}）", en: "Model ({name})" },
  modelCaveat: {
    zh: "大模型的答复可能有误，不改变上面的规则提示。只有带编号的引用出自资料库。",
    en: "The model can be wrong, and changes nothing that the rules found. Only numbered citations come from the library.",
  },
  noModelUsed: { zh: "未使用大模型。", en: "No model was used." },
  reading: { zh: "正在读取并审查…", en: "Reading and reviewing…" },
  answering: { zh: "大模型正在作答…", en: "The model is answering…" },
  ended: { zh: "回答完毕", en: "The answer is complete" },
  stop: { zh: "停止", en: "Stop" },
  retry: { zh: "重试", en: "Try again" },
  stopped: { zh: "已停止", en: "Stopped" },
  failed: { zh: "未能完成", en: "Did not finish" },
  ofMessage: { zh: "您所说的内容", en: "In your message" },
  toVerify: { zh: "待核实事项", en: "Points to verify" },
  verify: { zh: "待核实", en: "To verify" },
  standard: { zh: "依据", en: "Standard" },
  reason: { zh: "理由", en: "Reason" },
  suggestion: { zh: "建议", en: "Suggestion" },
  sources: { zh: "参考资料（{count}）", en: "Sources ({count})" },
  citation: { zh: "资料 {number}：{title}", en: "Source {number}: {title}" },
  unverified: { zh: "引用未能核实", en: "citation not verified" },
  fictional: { zh: "虚构示例", en: "Fictional" },
  lessonCaveat: {
    zh: "课程由模型编写，未经律师审定，请以法规原文为准。其中《条例》指《公平竞争审查条例》，《办法》指其实施办法。",
    en: "A model wrote the lessons, and no lawyer has reviewed them. Rely on the text of the law.",
  },
  table: { zh: "大模型给出的表格", en: "The model's table" },
});

export const sourceTypeNames = catalogue({
  standard: { zh: "标准", en: "Standard" },
  article: { zh: "法规", en: "Statute" },
  case: { zh: "案例", en: "Case" },
  checklist: { zh: "清单", en: "Checklist" },
  lesson: { zh: "课程", en: "Lesson" },
});
