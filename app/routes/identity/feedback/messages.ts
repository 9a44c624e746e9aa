import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "意见反馈", en: "Feedback" },
  back: { zh: "返回", en: "Back" },
  type: { zh: "类型", en: "Topic" },
  content: { zh: "反馈内容", en: "What do you want to tell us?" },
  contact: { zh: "联系方式", en: "How to reach you" },
  visitorHint: {
    zh: "您没有登录，我们只能通过这里的联系方式答复。",
    en: "You are not signed in, so this is the only way to answer you.",
  },
  screenshot: { zh: "截图", en: "Screenshot" },
  screenshotHint: {
    zh: "不超过 {megabytes} MB。本单位和上级单位的管理员可以看到截图，请勿包含不宜外传的内容。",
    en: "Up to {megabytes} MB. Administrators here and above can see it, so leave out what must stay in your unit.",
  },
  send: { zh: "提交反馈", en: "Send feedback" },
  thanks: { zh: "反馈已提交，谢谢。", en: "Thank you. Your feedback was sent." },
  sent: { zh: "我的反馈", en: "What you have sent" },
});
