import { catalogue } from "#contract/common/wording.ts";

export const signInNotices = catalogue({
  "login.locked": {
    zh: "密码错误次数过多，账号已锁定。请 {minutes} 分钟后再试，或重置密码。",
    en: "Too many wrong passwords have locked this account. Try again in {minutes} min, or reset the password.",
  },
  "login.busy": {
    zh: "正在登录的人太多，请稍后再试。",
    en: "Too many people are signing in. Please try again in a moment.",
  },
  "login.tooManyFromAddress": {
    zh: "来自本网络的密码错误次数过多，请 {minutes} 分钟后再试。",
    en: "Too many wrong passwords have come from this network. Try again in {minutes} min.",
  },
  "login.disabled": {
    zh: "此账号已停用。请联系本单位管理员。",
    en: "This account is disabled. Ask your institution's administrator.",
  },
  "login.noAccount": {
    zh: "此手机号没有绑定账号。请联系本单位管理员。",
    en: "No account has this phone number. Ask your institution's administrator.",
  },
  "login.startAgain": {
    zh: "本次登录已超时，请重新输入密码。",
    en: "This sign-in has timed out. Enter your password again.",
  },
  "password.repeatMissing": { zh: "请再次输入新密码", en: "Please enter the new password again" },
  "password.wrong": { zh: "当前密码不正确", en: "The current password is not right" },
  "password.unchanged": { zh: "新密码不能与当前密码相同", en: "The new password must differ from the current one" },
  "password.alreadySet": {
    zh: "此账号已有密码，请使用“修改密码”。",
    en: "This account already has a password. Change it instead.",
  },
  "password.notSet": { zh: "此账号还没有密码，请先设置密码。", en: "This account has no password yet. Set one first." },
  "phone.inUse": { zh: "此手机号已绑定其他账号", en: "Another account has this phone number" },

  "sms.codeFormat": { zh: "请输入 6 位验证码", en: "Please enter 6-digit code" },
  "sms.codeWrong": { zh: "验证码不正确", en: "The code is not right" },
  "sms.codeSpent": {
    zh: "验证码已失效或尚未发送，请重新获取",
    en: "The code is no longer valid, or none was sent. Ask for a new one",
  },
  "sms.notSetUp": {
    zh: "本系统未开通短信服务。如忘记密码，请联系本单位管理员重置。",
    en: "This system cannot send text messages. If you forgot your password, ask your institution's administrator to reset it.",
  },
  "sms.notAlone": {
    zh: "本系统要求同时验证密码和短信验证码。如忘记密码，请联系本单位管理员重置。",
    en: "This system needs your password as well as a code. If you forgot it, ask your institution's administrator to reset it.",
  },
  "sms.wait": { zh: "请 {seconds} 秒后再获取验证码。", en: "Wait {seconds} s before asking for another code." },
  "sms.tooManyForPhone": {
    zh: "此手机号获取验证码过于频繁，请稍后再试。",
    en: "Too many codes were sent to this phone. Try again later.",
  },
  "sms.tooManyUnused": {
    zh: "近期未使用的验证码过多，暂停发送。请稍后再试，或使用密码登录。",
    en: "Sending is paused, because too many recent codes went unused. Try again later, or sign in with your password.",
  },
  "sms.failed": {
    zh: "短信平台未能发出验证码。请重试；仍不成功，请联系系统管理员。",
    en: "The SMS gateway did not send the code. Try again, and tell the system's operator if it goes on.",
  },
  "sms.unconfirmed": {
    zh: "短信平台未及时答复。如收到验证码，仍可使用；否则请一分钟后重新获取。",
    en: "The SMS gateway did not answer in time. Use the code if it arrives, or ask again in a minute.",
  },

  "qr.waiting": { zh: "尚未在手机上确认登录。", en: "The sign-in has not been confirmed on the phone yet." },
  "qr.declined": { zh: "已在手机上拒绝本次登录。", en: "The sign-in was declined on the phone." },
  "qr.expired": { zh: "二维码已失效，请使用新的二维码。", en: "The QR code is no longer valid. Use a new one." },

  "audit.signedInByPassword": { zh: "使用密码登录", en: "Signed in with a password" },
  "audit.signedInByCode": { zh: "使用短信验证码登录", en: "Signed in with an SMS code" },
  "audit.signedInByBoth": { zh: "使用密码和短信验证码登录", en: "Signed in with a password and an SMS code" },
  "audit.signedInByQr": { zh: "扫码登录", en: "Signed in by QR code" },
  "audit.registered": { zh: "注册试用账号", en: "Registered a trial account" },
  "audit.signedOut": { zh: "退出登录", en: "Signed out" },
  "audit.wrongPassword": { zh: "验证失败：密码错误", en: "Refused: wrong password" },
  "audit.wrongCode": { zh: "验证失败：验证码错误或已失效", en: "Refused: wrong or spent SMS code" },
  "audit.unknownAccount": { zh: "验证失败：账号不存在", en: "Refused: no such account" },
  "audit.whileLocked": { zh: "验证失败：账号已锁定", en: "Refused: the account is locked" },
  "audit.whileDisabled": { zh: "验证失败：账号已停用", en: "Refused: the account is disabled" },
  "audit.lockedOut": {
    zh: "连续 {failures} 次密码错误，账号锁定 {minutes} 分钟",
    en: "Locked for {minutes} minutes after {failures} wrong passwords",
  },
  "audit.qrConfirmed": { zh: "确认来自 {address} 的扫码登录", en: "Confirmed a QR sign-in from {address}" },
  "audit.qrDeclined": { zh: "拒绝来自 {address} 的扫码登录", en: "Declined a QR sign-in from {address}" },
  "audit.ownPasswordSet": { zh: "设置密码", en: "Set their password" },
  "audit.ownPasswordChanged": { zh: "修改密码", en: "Changed their password" },
  "audit.ownPasswordReset": { zh: "通过短信重置密码", en: "Reset their password by SMS" },
  "audit.ownPhoneBound": { zh: "绑定手机号 {phone}", en: "Bound the phone number {phone}" },
});
