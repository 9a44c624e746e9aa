import { catalogue } from "#contract/common/wording.ts";

export const reportNotices = catalogue({
  "report.taskMissing": { zh: "请选择任务", en: "Please choose a task" },
  "report.periodTooEarly": { zh: "起始日不能早于 2000 年", en: "The period cannot begin before 2000" },
  "report.frozen": {
    zh: "报告已签发，不能再修改或删除。如需更正，请另行生成一份。",
    en: "This report has been issued, so it cannot be changed or removed. To correct it, make another.",
  },
  "report.changed": {
    zh: "在您编辑期间，{name} 于 {time} 保存了这份报告。您的文字仍在下方，尚未保存。",
    en: "{name} saved this report at {time}, while you were editing it. Your text is still below, and is not saved.",
  },
  "report.changedBeforeIssue": {
    zh: "{name} 于 {time} 修改了这份报告，因此没有签发。请重新打开并核对。",
    en: "{name} changed this report at {time}, so it was not issued. Open it again and check it.",
  },
  "report.stale": {
    zh: "生成报告后数据有了变化，因此没有签发。请先更新数据并核对。",
    en: "The figures have changed since this draft was made, so it was not issued. Update them and check it first.",
  },
  "report.taskGone": {
    zh: "任务已删除或不再由您管理，数据无法更新。",
    en: "The task was removed or is no longer yours to run, so the figures cannot be updated.",
  },
  "report.tooManyCases": {
    zh: "一份报告最多列入 {most} 个案例。案例表不受此限。",
    en: "A report prints at most {most} cases. Its sheet has them all.",
  },
  "report.linkInvalid": {
    zh: "下载链接无效。请到报告页面重新获取。",
    en: "This download link is not valid. Get a new one from the report's page.",
  },
  "report.linkExpired": {
    zh: "下载链接已过期。请到报告页面重新获取。",
    en: "This download link has expired. Get a new one from the report's page.",
  },
  "message.report.weekly": {
    zh: "{from} 至 {to} 的审查周报已生成。",
    en: "Your weekly report for {from} to {to} is ready.",
  },
  "message.report.monthly": {
    zh: "{from} 至 {to} 的审查月报已生成。",
    en: "Your monthly report for {from} to {to} is ready.",
  },
  "message.report.quarterly": {
    zh: "{from} 至 {to} 的审查季报已生成。",
    en: "Your quarterly report for {from} to {to} is ready.",
  },
  "audit.reportMade": { zh: "生成审查报告", en: "Made a report" },
  "audit.reportIssued": { zh: "签发审查报告", en: "Issued a report" },
  "audit.reportRemoved": { zh: "删除报告草稿", en: "Removed a draft report" },
  "audit.reportExported.pdf": { zh: "通过签名链接下载报告", en: "Downloaded a report by a signed link" },
  "audit.reportExported.docx": {
    zh: "通过签名链接下载报告的 .docx",
    en: "Downloaded a report's .docx by a signed link",
  },
  "audit.reportExported.cases": { zh: "通过签名链接下载案例表", en: "Downloaded a report's cases by a signed link" },
});
