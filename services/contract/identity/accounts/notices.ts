import { catalogue } from "#contract/common/wording.ts";

export const accountNotices = catalogue({
  "login.nameMissing": { zh: "请输入用户名", en: "Please enter user name" },
  "login.nameLength": { zh: "用户名长度为 3 到 25 个字符", en: "User name must be 3 to 25 characters" },
  "login.passwordMissing": { zh: "请输入密码", en: "Please enter password" },
  "login.passwordLength": { zh: "密码长度为 1 到 100 个字符", en: "Password must be 1 to 100 characters" },
  "phone.missing": { zh: "请输入手机号", en: "Please enter phone number" },
  "phone.invalid": { zh: "请输入正确的手机号", en: "Please enter correct phone number" },
  "password.rules": { zh: "密码不符合规则", en: "Password does not meet rules" },
  "password.differs": { zh: "两次输入的密码不一致", en: "The two passwords differ" },
  "login.failed": { zh: "用户名或密码不正确", en: "The user name or password is not right" },
});
