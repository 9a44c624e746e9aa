import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "统计明细", en: "The records behind a number" },
  counted: { zh: "计入 {counted} 条", en: "Counted: {counted}" },
  whyHidden: {
    zh: "它们不在您可查看的范围内，例如其他单位的草案。",
    en: "Some records, such as another unit's drafts, are not yours to see.",
  },
  subject: { zh: "文件或工单", en: "Document or work order" },
  by: { zh: "办理人", en: "Done by" },
  at: { zh: "时间", en: "When" },
});
