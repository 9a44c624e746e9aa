import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  title: { zh: "统计明细", en: "The records behind a number" },
  counted: { zh: "计入 {counted} 条", en: "Counted: {counted}" },
  hidden: {
    zh: "其中 {count} 条不在您可查看的范围内，例如其他单位的草案，所以没有列出。",
    en: "Those that you may not see, such as another unit's drafts, are counted and not listed: {count}.",
  },
  subject: { zh: "文件或工单", en: "Document or work order" },
  by: { zh: "办理人", en: "Done by" },
  at: { zh: "时间", en: "When" },
  nothing: { zh: "没有可列出的记录", en: "Nothing to list" },
  nothingAdvice: { zh: "请返回统计分析，选择其他数字。", en: "Go back to the statistics, and choose another number." },
});
