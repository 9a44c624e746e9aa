import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  export: { zh: "导出查询结果", en: "Export these entries" },
  table: { zh: "日志记录", en: "Entries of the log" },
  note: {
    zh: "记录只增不改，任何人都不能修改或删除。",
    en: "Entries are only added. Nobody can change or remove one.",
  },
  keyword: { zh: "用户或 IP 地址", en: "User or IP address" },
  from: { zh: "起始日期", en: "From" },
  to: { zh: "截止日期", en: "To" },
});
