import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "绑定手机号", en: "Bind a phone number" },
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
});
