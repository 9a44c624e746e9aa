import { catalogue } from "../wording.ts";

export const siteNotices = catalogue({
  "theme.badHost": {
    zh: "请填写域名或其前缀，只能包含字母、数字、点和短横线",
    en: "Enter a host name or how it begins, in letters, digits, dots and hyphens",
  },
  "theme.hostTaken": { zh: "请填写一个还没有主题的域名或前缀", en: "Enter a host or prefix that has no theme yet" },
  "theme.titleMissing": { zh: "请填写系统名称", en: "Please enter the system title" },
  "theme.badColour": { zh: "请按 #17479e 的格式填写颜色", en: "Write the colour like #17479e" },
  "theme.tooLight": {
    zh: "颜色太浅，文字会看不清。请选择更深的颜色",
    en: "Text in this colour would be hard to read. Choose a darker one",
  },
  "dictionary.nameMissing": { zh: "请填写名称", en: "Please enter the name" },
  "picture.unsupported": {
    zh: "请选择 PNG、JPEG、GIF 或 BMP 图片",
    en: "Please choose a PNG, JPEG, GIF or BMP picture",
  },
  "picture.tooLarge": { zh: "图片不能超过 {size}", en: "The picture must be within {size}" },
  "feedback.contentMissing": { zh: "请填写反馈内容", en: "Please say what you want to tell us" },
  "feedback.answerMissing": { zh: "请填写答复", en: "Please enter the answer" },
  "feedback.tooMany": {
    zh: "提交过于频繁。请一小时后再试，或登录后提交。",
    en: "Too much feedback was sent just now. Try again in an hour, or sign in first.",
  },
  "feedback.alreadyAnswered": { zh: "这条反馈已有人答复：{answer}", en: "Someone has answered this already: {answer}" },
  "message.feedbackReceived": { zh: "收到一条新的意见反馈。", en: "New feedback has come in." },
  "message.feedbackAnswered": { zh: "您的意见反馈已有答复。", en: "Your feedback has been answered." },
  "audit.themeSaved": { zh: "保存主题“{title}”", en: "Saved the theme “{title}”" },
  "audit.themeRemoved": { zh: "删除主题 {host}", en: "Removed the theme of {host}" },
  "audit.systemNameSet": { zh: "修改本单位的系统名称", en: "Changed the institution's system title" },
  "audit.dictionaryChanged": { zh: "修改字典 {codeType}", en: "Changed the dictionary {codeType}" },
  "audit.defaultCitySet": { zh: "修改默认地区", en: "Changed the default city" },
  "audit.feedbackAnswered": { zh: "答复意见反馈", en: "Answered feedback" },
});
