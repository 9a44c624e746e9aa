import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "大模型审查门户", en: "Large-model review portal" },
  lead: {
    zh: "无需登录。粘贴一段条款，查看是否疑似妨碍公平竞争；或询问审查标准和案例。",
    en: "No sign-in needed. Paste a clause to see whether it may hinder fair competition, or ask about the standards and cases.",
  },
  terms: {
    zh: "每次最多 {most} 字。本系统不保存、不记录您的内容，每次提问相互独立。",
    en: "Up to {most} characters. This system neither keeps nor logs what you send, so each message stands alone.",
  },
  sentTo: { zh: "内容将发送给大模型 {name}。", en: "It is sent to the model {name}." },
  noModel: { zh: "此处不使用大模型。", en: "No model is used here." },
  workbench: { zh: "登录后可审查整份文件并追问", en: "Sign in to review whole files and ask follow-up questions" },
  stopped: { zh: "已停止，答复不完整。", en: "Stopped, so the reply is incomplete." },
  dropped: {
    zh: "连接中断，答复不完整。",
    en: "The line dropped, so the reply is incomplete.",
  },
});
