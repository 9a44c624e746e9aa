/** What a report's enumerations are called on every screen. */
import { catalogue } from "#contract/common/wording.ts";

export const reportKindNames = catalogue({
  task: { zh: "任务报告", en: "Task report" },
  annual: { zh: "年度报告", en: "Year's report" },
  weekly: { zh: "周报", en: "Weekly report" },
  monthly: { zh: "月报", en: "Monthly report" },
  quarterly: { zh: "季报", en: "Quarterly report" },
});

export const reportStateNames = catalogue({
  draft: { zh: "草稿", en: "Draft" },
  issued: { zh: "已签发", en: "Issued" },
});
