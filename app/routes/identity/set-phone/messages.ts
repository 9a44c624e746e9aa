import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  bound: {
    zh: "当前手机号为 {phone}。如需更换，请验证新号码。",
    en: "Your phone number is {phone}. To change it, prove the new one.",
  },
  unbound: {
    zh: "此账号尚未绑定手机号。绑定后可接收验证码。",
    en: "This account has no phone number yet. With one, you can get SMS codes.",
  },
  noGateway: {
    zh: "本系统未开通短信服务，无法验证号码。如需绑定或更换，请联系本单位管理员。",
    en: "This system cannot send text messages, so it cannot prove a number. Ask your institution's administrator to set or change yours.",
  },
  bind: { zh: "绑定此号码", en: "Bind this number" },
  done: { zh: "手机号已绑定。", en: "The phone number is bound." },

  scan: {
    zh: "用手机上的身份验证器应用扫描二维码，再输入它显示的动态码。此后每次登录都需要动态码，其他设备上的登录将退出。",
    en: "Scan this with an authenticator app on your phone, and enter the code that it shows. Every sign-in will then need a code, and your other devices are signed out.",
  },
  keyPicture: { zh: "身份验证器二维码", en: "QR code for the authenticator app" },
  key: { zh: "无法扫码时，请输入密钥：", en: "If you cannot scan, type this key:" },
  addApp: { zh: "绑定身份验证器", en: "Set up the app" },
  appIsOn: {
    zh: "已绑定身份验证器，还有 {count} 个恢复码。更换手机或需要新的恢复码时，请先解除，再重新绑定。",
    en: "An authenticator app is set up. Recovery codes left: {count}. For a new phone or new codes, remove it and set it up again.",
  },
  removeApp: { zh: "解除身份验证器", en: "Remove the app" },
  appRemoved: { zh: "身份验证器已解除，请重新登录。", en: "The authenticator app is removed. Sign in again." },
  recoveryCodes: { zh: "恢复码", en: "Recovery codes" },
  keepCodes: {
    zh: "已绑定。请抄下或打印这些恢复码，与手机分开保管。它们只显示这一次，每个可代替动态码使用一次。",
    en: "The app is set up. Copy or print these recovery codes, and keep them apart from your phone. They are shown only now, and each stands in for the app once.",
  },
  codesKept: { zh: "我已保存，继续", en: "I have kept them. Continue" },
});
