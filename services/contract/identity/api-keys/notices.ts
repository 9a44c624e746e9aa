import { catalogue } from "#contract/common/wording.ts";

export const apiKeyNotices = catalogue({
  "key.invalid": {
    zh: "API 密钥无效：密钥有误、已吊销或已过期，或其账号已停用。",
    en: "The API key is not valid. It is wrong, revoked or expired, or its account is disabled.",
  },
  "key.outOfScope": { zh: "此调用不在该 API 密钥的权限范围内。", en: "This call is outside the API key's scope." },
  "key.nameMissing": { zh: "请输入密钥名称", en: "Please name the key" },
  "key.nameTaken": {
    zh: "该账号已有同名密钥，请换一个名称，或先吊销原密钥",
    en: "That account has a key of this name. Choose another, or revoke that one first",
  },
  "key.scopeMissing": { zh: "请选择权限范围", en: "Please choose a scope" },
  "key.noAccount": {
    zh: "本机构及下级机构中没有这个用户名",
    en: "Nobody in your institution or beneath it has this user name",
  },
  "key.accountDisabled": { zh: "该账号已停用，请先启用", en: "That account is disabled. Enable it first" },
  "key.expiryPast": { zh: "有效期不能早于今天", en: "The last day cannot be before today" },
  "audit.userKeyMade.review": {
    zh: "为账号 {name} 创建 API 密钥 {key}，可上传审查并读取结果，有效期至 {day}",
    en: "Made the API key {key} for {name}, to upload, review and read findings. Last day: {day}",
  },
  "audit.userKeyMade.read": {
    zh: "为账号 {name} 创建 API 密钥 {key}，只可读取审查结果，有效期至 {day}",
    en: "Made the API key {key} for {name}, to read findings only. Last day: {day}",
  },
  "audit.userKeyRevoked": { zh: "吊销账号 {name} 的 API 密钥 {key}", en: "Revoked the API key {key} of {name}" },
  "message.keyMade": {
    zh: "管理员 {actor} 创建了以您的账号身份使用的 API 密钥：{key}",
    en: "{actor} made an API key that acts as your account: {key}",
  },
  "message.above.keyMade": {
    zh: "上级机构 {office} 的管理员 {actor} 为本机构账号创建了 API 密钥：{names}",
    en: "{actor} of {office}, above you, made an API key for an account in your institution: {names}",
  },
  "review.pending": {
    zh: "审查尚未结束，请再次查询。",
    en: "The review has not ended yet. Ask again.",
  },
  "review.partial": {
    zh: "文件未能全部读取，审查不完整：{problems} 加上 acceptPartial=true 可取得已读部分的结果。",
    en: "The review is partial, since not all of the file was read: {problems} Add acceptPartial=true for the findings in what was read.",
  },
  "review.failed": { zh: "审查失败：{problems}", en: "The review failed: {problems}" },
});
