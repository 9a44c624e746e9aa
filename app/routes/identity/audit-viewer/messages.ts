import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  export: { zh: "导出查询结果", en: "Export these entries" },
  table: { zh: "日志记录", en: "Entries of the log" },
  intact: {
    zh: "截至 {time} 的校验未发现记录被改动、删除或插入。",
    en: "The check at {time} found no entry changed, removed or inserted.",
  },
  unchecked: { zh: "首次完整性校验尚未完成。", en: "The first check of the log has not ended yet." },
  broken: {
    zh: "校验时间：{time}。请通知运维人员，并保留现有的备份和运行日志。",
    en: "Checked at {time}. Tell the operator, and keep the backups and the server's log as they are.",
  },
  number: { zh: "编号 {id}", en: "No. {id}" },
  keyword: { zh: "操作人或 IP 地址", en: "User or IP address" },
  from: { zh: "起始日期", en: "From" },
  to: { zh: "截止日期", en: "To" },
});
