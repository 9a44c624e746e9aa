import { catalogue } from "#contract/values/wording.ts";

export const signInMessages = catalogue({
  signIn: { zh: "登录", en: "Sign in" },
  userName: { zh: "用户名", en: "User name" },
  password: { zh: "密码", en: "Password" },
});
