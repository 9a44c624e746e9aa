import { catalogue } from "#contract/common/wording.ts";

export const caseFileNotices = catalogue({
  "case.anotherAwaits": {
    zh: "第 {revision} 稿正在等待审查。同一文件一次只能有一稿在审，请先撤回或等待答复。",
    en: "Version {revision} awaits review, and only one can at a time. Withdraw it, or wait for the answer.",
  },
  "case.olderVersion": {
    zh: "更新的第 {revision} 稿已经送审，不能再送较早的版本。",
    en: "The later version {revision} has been submitted, so an earlier one cannot be.",
  },
  "case.tooManyAttachments": {
    zh: "一次送审最多附 {most} 个文件",
    en: "A submission takes at most {most} attachments",
  },
  "case.drafterMissing": { zh: "请填写起草单位", en: "Please name the drafting unit" },
  "case.receivedLater": { zh: "收文日期不能晚于今天", en: "The day of receipt cannot be after today" },
  "case.deadlinePassed": { zh: "期限不能早于今天", en: "The deadline cannot be before today" },
  "case.handlerMissing": { zh: "请选择本单位的一名审查人员", en: "Please choose one of your institution's reviewers" },
  "case.moved": { zh: "此件的办理状态已有变化，请重新加载页面。", en: "The case has moved on. Reload the page." },
  "case.reasonMissing": { zh: "请写明终止的理由", en: "Please say why it is discontinued" },
  "case.stillOpen": {
    zh: "办结或终止后才能下载案卷。",
    en: "A case can be downloaded once it is closed or discontinued.",
  },
  "case.tooManyToExport": {
    zh: "符合条件的有 {total} 件，一次最多导出 {most} 件。请按收文日期缩小范围。",
    en: "{total} cases match, and a sheet holds at most {most}. Narrow the days of receipt.",
  },

  "caseStep.submitted": { zh: "送审第 {revision} 稿", en: "Submitted version {revision}" },
  "caseStep.registered": {
    zh: "登记纸质来文第 {revision} 稿（{day} 收到）",
    en: "Registered version {revision}, received on paper on {day}",
  },
  "caseStep.returned": { zh: "退回第 {revision} 稿", en: "Returned version {revision}" },
  "caseStep.concluded": { zh: "对第 {revision} 稿作出结论", en: "Concluded on version {revision}" },
  "caseStep.withdrawn": { zh: "撤回第 {revision} 稿", en: "Withdrew version {revision}" },
  "caseStep.assigned": { zh: "指定承办人：{name}", en: "Made {name} the handler" },
  "caseStep.deadlineSet": { zh: "期限定为 {day}", en: "Set the deadline to {day}" },
  "caseStep.drafterCorrected": {
    zh: "起草单位由{before}更正为{name}",
    en: "Corrected the drafting unit from {before} to {name}",
  },
  "caseStep.complete": { zh: "核对材料：齐备", en: "Found the material complete" },
  "caseStep.reopened": { zh: "撤销审查结论，恢复审查", en: "Withdrew the conclusion, and reopened the review" },
  "caseStep.stopped": { zh: "终止办理", en: "Discontinued the case" },

  "message.caseAssigned": {
    zh: "《{title}》（收文号 {number}）由您承办。",
    en: "You now handle “{title}” (receipt {number}).",
  },
  "message.caseDeadline": { zh: "《{title}》请在 {day} 前重新送审。", en: "Submit “{title}” again by {day}." },
  "message.case.review.soon": {
    zh: "收文号 {number} 的送审件应在 {day} 前办理。",
    en: "The review of case {number} is due on {day}.",
  },
  "message.case.review.overdue": {
    zh: "收文号 {number} 的送审件已过办理期限（{day}）。",
    en: "The review of case {number} was due on {day}.",
  },
  "message.case.reply.soon": {
    zh: "收文号 {number} 的送审件应在 {day} 前补正或修改。",
    en: "Case {number} must be completed or revised by {day}.",
  },
  "message.case.reply.overdue": {
    zh: "收文号 {number} 的送审件已过补正或修改期限（{day}）。",
    en: "Case {number} was to be completed or revised by {day}.",
  },
  "message.caseStopped": { zh: "《{title}》的审查已终止。", en: "The review of “{title}” was discontinued." },

  "audit.caseRegistered": { zh: "登记纸质送审", en: "Registered a paper submission" },
  "audit.caseAttachmentDownloaded": { zh: "下载送审附件", en: "Downloaded a submission's attachment" },
  "audit.registerExported": { zh: "导出送审台账（{total} 件）", en: "Exported the register of {total} cases" },
  "audit.caseDownloaded": { zh: "下载案卷（收文号 {number}）", en: "Downloaded the case file {number}" },
});
