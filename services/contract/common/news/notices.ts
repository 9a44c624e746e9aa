import { catalogue } from "../wording.ts";

export const newsNotices = catalogue({
  "news.titleMissing": { zh: "请填写标题", en: "Please enter the title" },
  "news.bodyMissing": { zh: "请填写正文", en: "Please enter the text" },
  "news.changed": {
    zh: "其他人刚刚修改了这条动态。您填写的内容尚未保存。",
    en: "Someone else has just changed this item. What you typed has not been saved.",
  },
  "news.isPublished": { zh: "已发布的动态须先撤回，才能删除。", en: "Withdraw a published item before removing it." },
  "audit.news.saved": { zh: "保存工作动态“{title}”", en: "Saved the news item “{title}”" },
  "audit.news.published": { zh: "发布工作动态“{title}”", en: "Published the news item “{title}”" },
  "audit.news.withdrawn": { zh: "撤回工作动态“{title}”", en: "Withdrew the news item “{title}”" },
  "audit.news.removed": { zh: "删除工作动态“{title}”", en: "Removed the news item “{title}”" },
});
