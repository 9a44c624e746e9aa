import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "新建用户", en: "Add a user" },
  userNameHint: {
    zh: "用于登录，3 到 25 个字符，创建后不能修改。",
    en: "For signing in: 3 to 25 characters. It cannot be changed later.",
  },
  password: { zh: "初始密码", en: "First password" },
  passwordAgain: { zh: "如果刚才填过密码，请重新填写。", en: "If you had typed a password, type it again. " },
  passwordHint: {
    zh: "留空则自动生成。自行设置须为 8 到 16 位，由字母和数字组成。",
    en: "Leave it blank to have one generated, or choose 8 to 16 letters and digits.",
  },
  create: { zh: "创建账号", en: "Create the account" },
  created: { zh: "账号已创建。", en: "The account was created." },
});
