import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  table: { zh: "试用账号列表", en: "List of trial accounts" },
  keyword: { zh: "姓名、用户名或手机号", en: "Name, user name or phone" },
  order: { zh: "排序", en: "Order" },
  registered: { zh: "注册时间", en: "Registered" },
  seen: { zh: "最近活动", en: "Last seen" },
  storage: { zh: "已用空间", en: "Storage used" },
  files: { zh: "{count} 个文件", en: "Files: {count}" },
  disable: { zh: "停用", en: "Disable" },
  enable: { zh: "启用", en: "Enable" },
  disabled: {
    zh: "账号已停用，其登录已全部退出，该手机号不能再注册。",
    en: "The account is disabled. Its sessions have ended, and its phone number cannot register again.",
  },
  enabled: { zh: "账号已启用。", en: "The account is enabled." },
  none: { zh: "还没有试用账号", en: "No trial accounts yet" },
  noneAdvice: {
    zh: "用手机号自行注册、尚未加入机构的账号会列在这里。",
    en: "Those who register by SMS are listed here until they join an institution.",
  },
});

export const orderNames = catalogue({
  registered: { zh: "最新注册在前", en: "Newest first" },
  seen: { zh: "最近活动在前", en: "Last seen first" },
  storage: { zh: "占用最多在前", en: "Most storage first" },
});
