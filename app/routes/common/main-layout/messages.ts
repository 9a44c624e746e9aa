import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  menu: { zh: "主菜单", en: "Main menu" },
  messages: { zh: "消息", en: "Messages" },
  unread: { zh: "{count} 条未读", en: "{count} unread" },
  todos: { zh: "{count} 项", en: "{count} waiting" },
  settings: { zh: "系统设置", en: "Settings" },
  changePassword: { zh: "修改密码", en: "Change password" },
  setPassword: { zh: "设置密码", en: "Set a password" },
  pushCycle: { zh: "推送与提醒", en: "Reports and reminders" },
  feedbackInbox: { zh: "反馈处理", en: "Feedback inbox" },
  trial: { zh: "试用账号", en: "Trial account" },
  quotaDays: { zh: "大模型次数有效期还剩 {days} 天", en: "Days left to use model analyses: {days}" },
  signOut: { zh: "退出登录", en: "Sign out" },
  userName: { zh: "用户名：{name}", en: "User name: {name}" },
});
