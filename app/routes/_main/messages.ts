import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  menu: { zh: "主菜单", en: "Main menu" },

  signOut: { zh: "退出登录", en: "Sign out" },
});
