import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  menu: { zh: "主菜单", en: "Main menu" },
  quickReview: { zh: "快速审查", en: "Quick review" },
  signOut: { zh: "退出登录", en: "Sign out" },
});
