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
  "login.outsideNetworks": {
    zh: "工作人员只能在指定的办公网络内使用本系统，您的地址（{address}）不在其中。",
    en: "Staff can use this system only from the listed office networks, and your address ({address}) is not on them.",
  },
  "duty.password": {
    zh: "您的密码是初始密码或已到期，请先修改密码。",
    en: "Your password was issued to you or has expired. Change it before you go on.",
  },
  "duty.authenticator": {
    zh: "您的角色须使用身份验证器，请先完成绑定。",
    en: "Your role needs an authenticator app. Set one up before you go on.",
  },
  "authenticator.codeMissing": { zh: "请输入动态码", en: "Please enter the app's code" },
  "authenticator.codeWrong": {
    zh: "动态码不正确或已用过。请核对手机的时间，并输入下一个动态码",
    en: "The code is not right, or has been used. Check the phone's clock, and enter the next code",
  },
  "authenticator.locked": {
    zh: "输错次数过多，账号已锁定。请 {minutes} 分钟后再试。",
    en: "Too many wrong tries have locked this account. Try again in {minutes} min.",
  },
  "authenticator.changed": {
    zh: "身份验证器的绑定情况已变化，请刷新本页。",
    en: "The account's authenticator has changed meanwhile. Reload this page.",
  },
  "oidc.notSetUp": { zh: "本系统未开通统一身份认证。", en: "This system has no single sign-on." },
  "oidc.failed": {
    zh: "统一身份认证未能完成。请重试；仍不成功，请联系系统管理员。",
    en: "Single sign-on did not succeed. Try again, and tell the system's operator if it goes on.",
  },
  "oidc.notLinked": {
    zh: "此统一身份尚未关联账号。请将身份标识 {subject} 告知本单位管理员。",
    en: "No account is linked to this identity. Give your institution's administrator the identifier {subject}.",
  },
  "oidc.taken": { zh: "此身份标识已关联其他账号", en: "Another account is linked to this identifier" },
  "password.reused": { zh: "新密码不能与近期用过的密码相同", en: "The new password must differ from your recent ones" },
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
  "audit.signedInByOidc": { zh: "通过统一身份认证登录", en: "Signed in by single sign-on" },
  "audit.smsCodeAccepted": { zh: "短信验证码验证通过", en: "Gave the right SMS code" },
  "audit.appCodeAccepted": { zh: "动态码验证通过", en: "Gave the right authenticator code" },
  "audit.recoveryCodeUsed": { zh: "使用了一个恢复码", en: "Used a recovery code" },
  "audit.wrongAppCode": { zh: "验证失败：动态码错误或已用过", en: "Refused: wrong or spent authenticator code" },
  "audit.lockedOutByCodes": {
    zh: "连续 {failures} 次验证失败，账号锁定 {minutes} 分钟",
    en: "Locked for {minutes} minutes after {failures} wrong tries",
  },
  "audit.ownAuthenticatorAdded": { zh: "绑定身份验证器", en: "Set up an authenticator app" },
  "audit.ownAuthenticatorRemoved": { zh: "解除身份验证器", en: "Removed their authenticator app" },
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
