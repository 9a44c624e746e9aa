import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  list: { zh: "全部动态", en: "All items" },
  table: { zh: "工作动态列表", en: "Table of news" },
  add: { zh: "撰写动态", en: "Write an item" },
  edit: { zh: "修改动态", en: "Edit the item" },
  title: { zh: "标题", en: "Title" },
  body: { zh: "正文", en: "Text" },
  bodyHint: {
    zh: "纯文本，每行一段，最多 {most} 字。",
    en: "Plain text, a paragraph to a line, up to {most} characters.",
  },
  state: { zh: "状态", en: "State" },
  publishedOn: { zh: "发布日期", en: "Published on" },
  publish: { zh: "发布", en: "Publish" },
  withdraw: { zh: "撤回", en: "Withdraw" },
  staysPrivate: {
    zh: "保存后不会公开，发布后才在门户显示。",
    en: "Saving shows it to nobody. Publishing puts it on the portal.",
  },
  isLive: {
    zh: "这条动态已发布，保存后门户立即显示修改后的内容。",
    en: "It is published, so what you save shows at once.",
  },
  saved: { zh: "动态已保存。", en: "The item was saved." },
  published: { zh: "动态已发布，任何人都可以在门户看到。", en: "It is on the portal, for anyone to read." },
  withdrawn: { zh: "动态已撤回，门户不再显示。", en: "It is no longer on the portal." },
  removeTitle: { zh: "删除这条动态？", en: "Remove this item?" },
  removeWarning: { zh: "“{title}”删除后不能恢复。", en: "“{title}” cannot be brought back." },
  none: { zh: "还没有工作动态", en: "There is no news yet" },
  noneHint: {
    zh: "撰写并发布后，将显示在门户首页。",
    en: "What you write and publish shows on the portal's front page.",
  },
});

export const stateNames = catalogue({
  draft: { zh: "草稿", en: "Draft" },
  published: { zh: "已发布", en: "Published" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
});
