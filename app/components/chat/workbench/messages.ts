import { catalogue } from "#contract/common/wording.ts";

export const titles = catalogue({
  review: { zh: "大模型审查", en: "Model review" },
  efficiency: { zh: "机关效能审查", en: "Efficiency review" },
});

export const welcomes = catalogue({
  review: {
    zh: "上传文件或粘贴文字，查看疑似妨碍公平竞争的条款，再逐条追问理由和改法。也可以直接询问审查标准和案例。",
    en: "Attach a file or paste a text to see which clauses may hinder fair competition, then ask why and how to mend each. Or ask about the standards and cases.",
  },
  efficiency: {
    zh: "上传文件或粘贴文字，按下列清单查找让办事变慢、让基层变累的条款，再逐条追问。",
    en: "Attach a file or paste a text to find, by this checklist, the clauses that slow applicants down or burden offices. Then ask about each.",
  },
});

export const messages = catalogue({
  begin: { zh: "新对话", en: "New conversation" },
  conversations: { zh: "我的对话", en: "My conversations" },
  noneYet: { zh: "对话会保存在这里，只有您自己能看到。", en: "Conversations are kept here. Only you can see them." },
  newer: { zh: "较新", en: "Newer" },
  older: { zh: "较早", en: "Older" },
  earlierTurns: { zh: "查看更早的 {count} 轮", en: "Show earlier turns ({count})" },
  laterTurns: { zh: "查看之后的 {count} 轮", en: "Show later turns ({count})" },

  rename: { zh: "重命名", en: "Rename" },
  name: { zh: "对话名称", en: "Name of the conversation" },
  renamed: { zh: "对话已重命名。", en: "The conversation was renamed." },
  remove: { zh: "删除", en: "Remove" },
  removeTitle: { zh: "删除这个对话？", en: "Remove this conversation?" },
  removeWarning: {
    zh: "对话及其中的文件将被永久删除。已保存为审查记录的文件不受影响。",
    en: "It is erased for good, with its files. A review that was saved from it stays.",
  },
  removed: { zh: "对话已删除。", en: "The conversation was removed." },

  file: { zh: "附上文件", en: "Attach a file" },
  asText: { zh: "作为新的文本审查", en: "Review as a new text" },
  withoutModel: { zh: "不使用大模型", en: "Answer without the model" },
  sentTo: {
    zh: "问题和材料将发送给大模型 {name}（{host}），每次答复消耗 1 次。",
    en: "Your question and text are sent to the model {name} at {host}. Each reply takes one analysis.",
  },
  noModel: {
    zh: "本系统没有接入大模型。回答来自规则和资料库，不消耗次数，材料不会发往外部。",
    en: "No model is set for this system. Answers come from the rules and the library, take no quota, and send nothing outside.",
  },

  givenBack: { zh: "本次没有消耗次数。", en: "It took no quota." },
  saveAsReview: { zh: "保存为审查记录", en: "Save as a review" },
  openReview: { zh: "打开审查记录", en: "Open the saved review" },
  saved: {
    zh: "已保存为审查记录（草案），由规则引擎重新审查。大模型的答复和效能提示仍在对话中。",
    en: "Saved as a draft, which the engine reviews afresh. The model's reply and the checklist's points stay in the conversation.",
  },
  askWhy: { zh: "{place}为什么有问题？", en: "Why is point {number} a problem?" },
  askHow: { zh: "怎么改？", en: "How should it be fixed?" },
  askMore: { zh: "继续", en: "More" },
});
