import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "确认扫码登录", en: "Confirm a sign-in" },
  asking: { zh: "一台电脑请求以“{name}”的身份登录。", en: "A computer asks to be signed in as {name}." },
  device: { zh: "浏览器", en: "Browser" },
  address: { zh: "网络地址", en: "Network address" },
  askedAt: { zh: "请求时间", en: "Asked at" },
  unknown: { zh: "未知", en: "Unknown" },
  warning: {
    zh: "仅当这台电脑就在您面前、且核对码一致时才确认。如果二维码或链接是别人发来的，请拒绝。",
    en: "Confirm only if that computer is in front of you and shows this check number. If someone sent you the code or link, decline.",
  },
  confirm: { zh: "确认登录", en: "Confirm" },
  decline: { zh: "拒绝", en: "Decline" },
  confirmed: { zh: "已确认，请回到电脑上继续。", en: "Confirmed. Go on at the computer." },
  declined: { zh: "已拒绝，那台电脑不会登录。", en: "Declined. That computer is not signed in." },
  onward: { zh: "进入系统", en: "Go to your work" },
});
