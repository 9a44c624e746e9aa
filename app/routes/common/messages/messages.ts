import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "消息中心", en: "Messages" },
  show: { zh: "按是否已读筛选", en: "Filter by whether read" },
  unread: { zh: "未读", en: "Unread" },
  read: { zh: "已读", en: "Read" },
  settled: { zh: "已无需办理", en: "No longer waiting" },
  select: { zh: "选择：{text}", en: "Select: {text}" },
  markChosen: { zh: "将所选标为已读", en: "Mark selected as read" },
  markAll: { zh: "全部标为已读", en: "Mark all as read" },
  marked: { zh: "已标为已读。", en: "Marked as read." },
  none: { zh: "没有消息", en: "No messages" },
  noneAdvice: {
    zh: "分析完成、有工作需要您办理时，会在这里通知您。",
    en: "You are told here when an analysis ends, or when something needs you.",
  },
});
