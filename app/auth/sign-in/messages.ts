import { catalogue } from "#contract/common/wording.ts";

export const signInMessages = catalogue({
  signIn: { zh: "登录", en: "Sign in" },
  ways: { zh: "登录方式", en: "Ways to sign in" },
  accountTab: { zh: "账号登录", en: "Account" },
  qrTab: { zh: "扫码登录", en: "QR code" },
  accountWays: { zh: "账号登录方式", en: "Ways to use an account" },
  passwordTab: { zh: "密码登录", en: "By password" },
  smsTab: { zh: "短信登录", en: "By SMS" },
  smsOrRegisterTab: { zh: "短信登录/注册", en: "By SMS, or register" },
  usePassword: { zh: "使用密码登录", en: "Use your password" },
  back: { zh: "返回登录", en: "Back to sign in" },

  userName: { zh: "用户名", en: "User name" },
  orPhone: { zh: "也可填写已绑定的手机号。", en: "Your account's phone number works too." },
  password: { zh: "密码", en: "Password" },
  remember: { zh: "{days} 天内自动登录", en: "Remember me for {days} days" },

  phone: { zh: "手机号", en: "Phone number" },
  code: { zh: "验证码", en: "SMS code" },
  send: { zh: "获取验证码", en: "Send code" },
  sendAgain: { zh: "重新获取", en: "Send again" },
  sendAgainIn: { zh: "{seconds} 秒后重发", en: "Again in {seconds} s" },
  sent: { zh: "发送成功", en: "Sent successfully" },
  sentHint: {
    zh: "{minutes} 分钟内有效。发送 {seconds} 秒后可重新获取。",
    en: "Valid for {minutes} minutes. You can ask for another after {seconds} seconds.",
  },
  signInOrRegister: { zh: "登录/注册", en: "Sign in or register" },
  registers: {
    zh: "未注册的手机号将自动开通个人试用账号。",
    en: "A number that has no account yet gets a personal trial account.",
  },

  secondStep: { zh: "短信验证", en: "Confirm by SMS" },
  passwordAccepted: { zh: "第一步验证已通过。", en: "The first step has passed." },
  codeGoesTo: { zh: "请输入手机 {phone} 收到的验证码。", en: "Enter the code for your phone, {phone}." },
  needsPhone: {
    zh: "本系统登录时还需短信验证码。此账号尚未绑定手机号，请绑定您本人的号码，今后的验证码将发往该号码。",
    en: "This system also asks for an SMS code. Your account has no phone yet, so give your own number. Later codes will go there too.",
  },

  authenticator: { zh: "身份验证器", en: "Authenticator app" },
  appCode: { zh: "动态码", en: "Code from the app" },
  appCodeHint: {
    zh: "身份验证器显示的 6 位数字。手机不在身边时，可填写一个恢复码。",
    en: "The six digits that your app shows. Without your phone, enter a recovery code.",
  },
  singleSignOn: { zh: "统一身份认证登录", en: "Use single sign-on" },

  forgot: { zh: "忘记密码？", en: "Forgot password?" },
  reset: { zh: "重置密码", en: "Reset password" },
  passwordReset: { zh: "密码重置成功", en: "Password reset successful" },
  currentPassword: { zh: "当前密码", en: "Current password" },
  newPassword: { zh: "新密码", en: "New password" },
  repeatPassword: { zh: "确认新密码", en: "Repeat the password" },
  passwordRules: {
    zh: "8 到 16 位，须同时包含字母和数字，不含符号，区分大小写。",
    en: "8 to 16 letters and digits, with at least one of each. Case counts.",
  },

  qrPicture: { zh: "登录二维码", en: "QR code for signing in" },
  checkNumber: { zh: "核对码", en: "Check number" },
  qrWaiting: {
    zh: "请用已登录本系统的手机扫码并确认，{minutes} 分钟内有效。",
    en: "Scan it with a phone that is signed in here, and confirm within {minutes} minutes.",
  },
  qrScanned: { zh: "已扫码，请在手机上确认。", en: "Scanned. Confirm on your phone." },
  qrConfirmed: { zh: "已确认，正在登录…", en: "Confirmed. Signing in…" },
  qrContinue: { zh: "我已在手机上确认", en: "I have confirmed on my phone" },
  qrRenew: { zh: "刷新二维码", en: "Get a new QR code" },
  qrCannotScan: { zh: "无法扫码？", en: "Cannot scan?" },
  qrOpenAddress: { zh: "在已登录的设备上打开此地址：", en: "Open this address on a device that is signed in:" },

  account: { zh: "账号安全", en: "Account security" },
  changePassword: { zh: "修改密码", en: "Change password" },
  setPassword: { zh: "设置密码", en: "Set a password" },
  signsOut: {
    zh: "保存后，此账号在所有设备上都会退出，请用新密码重新登录。",
    en: "Saving signs this account out everywhere. Then sign in with the new password.",
  },
});
