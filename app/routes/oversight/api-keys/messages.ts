import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  add: { zh: "新建密钥", en: "Make a key" },
  make: { zh: "生成密钥", en: "Make the key" },
  table: { zh: "密钥列表", en: "List of keys" },
  keyword: { zh: "密钥名称或账号", en: "Key or account" },
  name: { zh: "密钥名称", en: "Key name" },
  nameHint: { zh: "写明哪个系统使用，如：办公自动化系统。", en: "Say which system uses it." },
  account: { zh: "所用账号", en: "Acts as" },
  userName: { zh: "所用账号的用户名", en: "User name of the account that it acts as" },
  userNameHint: {
    zh: "密钥能读取该账号可见的全部审查结果，建议为此单独开设账号。",
    en: "The key reads the findings of all that this account sees, so an account of its own is best.",
  },
  scope: { zh: "权限范围", en: "Scope" },
  expiresOn: { zh: "有效期至", en: "Last day" },
  expiresHint: { zh: "不填则长期有效。", en: "Left empty, it does not expire." },
  createdAt: { zh: "创建时间", en: "Made" },
  lastUsed: { zh: "最近使用", en: "Last used" },
  never: { zh: "从未使用", en: "Never" },
  revoke: { zh: "吊销", en: "Revoke" },
  revokeTitle: { zh: "吊销密钥", en: "Revoke the key" },
  revokeWarning: {
    zh: "使用此密钥的系统会立即无法调用，且不能恢复。",
    en: "The system that uses it is shut out at once, and this cannot be undone.",
  },
  revoked: { zh: "密钥已吊销。", en: "The key was revoked." },
  none: { zh: "还没有 API 密钥", en: "No API keys yet" },
  noneAdvice: {
    zh: "本单位的其他系统要自动送审文件、读取结果时，为它新建一个密钥。",
    en: "Make one for a system of your own that is to send files for review and read the findings.",
  },
  made: { zh: "新的 API 密钥", en: "The new API key" },
  once: { zh: "密钥已生成，离开本页后不再显示。", en: "The key is made. It is shown only on this page." },
  advice: {
    zh: "请复制后交给对接系统的负责人，并像密码一样保管。遗失的密钥只能吊销后重建。",
    en: "Copy it for whoever runs that system, and guard it like a password. A lost key can only be revoked and replaced.",
  },
  header: { zh: "每次调用时带上请求头：", en: "Send it with each call, in the header:" },
  done: { zh: "我已记下", en: "I have noted it" },
});

export const keyStateNames = catalogue({
  active: { zh: "有效", en: "Active" },
  suspended: { zh: "账号已停用", en: "Account disabled" },
  expired: { zh: "已过期", en: "Expired" },
  revoked: { zh: "已吊销", en: "Revoked" },
});
