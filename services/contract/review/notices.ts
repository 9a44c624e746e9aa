import { catalogue } from "#contract/common/wording.ts";

export const reviewingNotices = catalogue({
  "document.unreviewed": {
    zh: "文件尚未完成分析，请在分析成功后再操作。",
    en: "The document has not been analysed. Do this once an analysis has succeeded.",
  },
  "particulars.changed": {
    zh: "在您编辑期间，{name} 于 {time} 保存了审查信息。您填写的内容仍在下方，尚未保存。",
    en: "{name} saved these particulars at {time}, while you were editing them. Yours are still below, and are not saved.",
  },
  "exception.groundMissing": {
    zh: "请选择例外情形；不适用例外的，请清空例外的其他各项",
    en: "Please choose the ground, or empty the exception's other fields",
  },
  "exception.effectMissing": {
    zh: "请说明具有或者可能具有的排除、限制竞争效果",
    en: "Please state how it restricts competition, or may",
  },
  "exception.termReasonMissing": {
    zh: "请说明实施期限或者终止条件为何合理",
    en: "Please say why the end date or ending condition is reasonable",
  },
  "exception.reasonsMissing": { zh: "请填写适用例外的理由", en: "Please give the reasons for the exception" },
  "exception.alternativeMissing": {
    zh: "请说明为何没有影响更小的替代方案",
    en: "Please say why there is no less harmful alternative",
  },
  "exception.endMissing": { zh: "请填写实施期限或者终止条件", en: "Please give an end date or an ending condition" },

  "conclusion.missing": { zh: "请选择审查结论", en: "Please choose a conclusion" },
  "conclusion.unread": {
    zh: "文件未能完整读取，不能作出此结论。请先上传可完整读取的版本。",
    en: "The document was not read whole, so it cannot be cleared. Upload a version that can be.",
  },
  "conclusion.undecided": {
    zh: "还有 {count} 处疑似问题未核实，不能作出此结论。",
    en: "It cannot be cleared while findings are undecided ({count}).",
  },
  "conclusion.confirmed": {
    zh: "有 {count} 处已确认的问题，不能认定为符合审查标准。",
    en: "It cannot be found compliant while findings are confirmed ({count}).",
  },
  "conclusion.groundless": {
    zh: "作出此结论，至少需要确认一处问题。",
    en: "This conclusion needs at least one confirmed finding.",
  },
  "conclusion.noException": {
    zh: "请先在“审查信息”中登记例外情形。",
    en: "Record the exception under “Particulars” first.",
  },
  "conclusion.exceptionIncomplete": {
    zh: "请先在“审查信息”中补填例外的限制竞争效果和期限的合理性。",
    en: "Complete the exception under “Particulars” first: its restrictive effect, and why its term is reasonable.",
  },
  "conclusion.reviewMoved": {
    zh: "您打开此页后，文件的问题或审查信息有了改动。结论尚未作出，请核对后再提交。",
    en: "The findings or particulars have changed since you opened this page. Nothing was concluded; look at them again first.",
  },
  "conclusion.exceptionEnded": {
    zh: "登记的例外已于 {day} 到期，不能据此作出结论。",
    en: "The recorded exception ended on {day}, so no conclusion can rest on it.",
  },

  "letter.frozen": {
    zh: "建议函已签发（{number}），不能再修改。",
    en: "The letter was issued as {number}, and cannot be changed.",
  },
  "letter.moved": {
    zh: "草稿刚刚有了改动。请重新加载并核对后再签发。",
    en: "The draft has just changed. Reload it and read it before you issue it.",
  },
  "letter.stale": {
    zh: "审查结果在正文生成后有了变化。请重新生成正文，或确认正文仍然准确。",
    en: "The review has changed since the body was made. Make it afresh, or confirm that it is still right.",
  },
  "letter.accusesUnconfirmed": {
    zh: "草稿仍把{location}列为问题，但该项现在不是已确认的问题。请重新生成正文。",
    en: "The draft still lists {location} as a problem, but that finding is no longer confirmed. Make the body afresh.",
  },
  "letter.contradictsConclusion": {
    zh: "正文中的审查意见与所选结论不一致。请重新生成或修改正文。",
    en: "The body's opinion contradicts the chosen conclusion. Make the body afresh, or correct it.",
  },
  "letter.numberOfOtherYear": {
    zh: "文号的年份应与签发日期一致，下一个可用的是 {next}",
    en: "The number must carry the year in which the letter is issued. The next free one is {next}",
  },
  "letter.numberTaken": {
    zh: "此文号已使用，下一个可用的是 {next}",
    en: "That number has been used. The next free one is {next}",
  },
  "letter.keepsFindings": {
    zh: "已就这一稿签发建议函（{number}），其问题、审查信息和类别不能再改动。如需修改，请上传修改稿。",
    en: "The letter {number} was issued on this version, so its findings, particulars and kind stay as they are. To change them, upload a revised version.",
  },
  "letter.keepsDocument": {
    zh: "已就此文件签发建议函（{number}），文件须留档，不能删除。",
    en: "The letter {number} was issued on this document, so it is kept on record and cannot be removed.",
  },

  "submission.reviewerMissing": { zh: "请选择审查机构", en: "Please choose the reviewing institution" },
  "submission.explanationMissing": { zh: "请填写或附上起草说明", en: "Please type or attach the explanation" },
  "submission.firstOpinionMissing": { zh: "请填写或附上初审意见", en: "Please type or attach your first opinion" },
  "submission.lackMissing": { zh: "请写明需要补正的材料", en: "Please say what is missing" },
  "submission.opinionMissing": { zh: "请填写审查意见", en: "Please give your opinion" },
  "submission.notDraft": { zh: "只有草案可以送审。", en: "Only a draft can be submitted." },
  "submission.already": {
    zh: "此版本已经送审。如有修改，请上传修改稿后另行送审。",
    en: "This version has been submitted. If the text has changed, upload the revised version and submit that.",
  },
  "submission.ended": {
    zh: "此次送审已办结、退回或撤回，请重新加载页面。",
    en: "This submission has been concluded, returned or withdrawn. Reload the page.",
  },
  "submission.own": {
    zh: "不能审查自己提交的送审，请由其他审查人员办理。",
    en: "You cannot answer what you submitted. Another reviewer must.",
  },
  "submission.concludedOtherwise": {
    zh: "与本单位已对这一稿作出的结论不一致。",
    en: "That is not the conclusion that your institution has already reached on this version.",
  },
  "submission.keepsFindings": {
    zh: "审查机构已对这一稿作出结论，其问题、审查信息和类别不能再改动。如需修改，请上传修改稿。",
    en: "The reviewing institution has concluded on this version, so its findings, particulars and kind stay as they are. To change them, upload a revised version.",
  },
  "submission.keepsKind": {
    zh: "送审期间不能更改类别，请先撤回送审",
    en: "The kind cannot be changed while the draft awaits review. Withdraw it first",
  },
  "submission.keepsDocument": {
    zh: "此文件正在送审，或已被退回、已有审查结论，须留档，不能删除。尚未答复的，可先撤回送审。",
    en: "This document awaits review, was returned or has a conclusion, so it is kept on record and cannot be removed. A submission that has no answer yet can be withdrawn.",
  },

  "paper.notDocx": {
    zh: "只有 .docx 原文件可以加批注。请用 Word 或 WPS 另存为 .docx 后作为修改稿上传。",
    en: "Only a .docx can be annotated. Save it as one in Word or WPS, and upload that as a revised version.",
  },
  "paper.notAnnotated": {
    zh: "未能为此文件加批注：文件过大或结构异常。请用 Word 或 WPS 另存后作为修改稿上传。",
    en: "This file could not be annotated: it is too large or oddly built. Save it again in Word or WPS, and upload that as a revised version.",
  },

  "message.exceptionEnding": {
    zh: "《{title}》适用的例外将于 {day} 到期，届时应当停止实施或者重新审查。",
    en: "The exception for “{title}” ends on {day}. The measure must then stop or be reviewed again.",
  },
  "message.exceptionEnded": {
    zh: "《{title}》适用的例外已于 {day} 到期，应当停止实施或者重新审查。",
    en: "The exception for “{title}” ended on {day}. The measure must stop or be reviewed again.",
  },
  "message.submitted": { zh: "{from}送审《{title}》，请审查。", en: "{from} submitted “{title}” for review." },
  "message.submission.returned": {
    zh: "《{title}》因材料不完备被退回，请补正后重新送审。",
    en: "“{title}” was returned as incomplete. Complete it and submit it again.",
  },
  "message.submission.concluded": { zh: "《{title}》已有审查结论。", en: "The review of “{title}” was concluded." },
  "message.submissionWithdrawn": { zh: "{from}撤回了一份送审文件。", en: "{from} withdrew a submission." },
  "message.letterIssued": {
    zh: "{issuer}就《{title}》签发了建议函（{number}）。",
    en: "{issuer} issued the letter {number} on “{title}”.",
  },

  "audit.particularsSaved": { zh: "登记审查信息", en: "Recorded a review's particulars" },
  "audit.submitted": { zh: "送审文件", en: "Submitted a document for review" },
  "audit.submission.returned": { zh: "退回送审", en: "Returned a submission" },
  "audit.submission.concluded": { zh: "作出审查结论", en: "Concluded a submission" },
  "audit.submission.withdrawn": { zh: "撤回送审", en: "Withdrew a submission" },
  "audit.letterIssued": { zh: "签发建议函（{number}）", en: "Issued the letter {number}" },
  "audit.formDownloaded": { zh: "下载公平竞争审查表", en: "Downloaded a review form" },
  "audit.annotatedDownloaded": { zh: "下载批注稿", en: "Downloaded an annotated original" },
});
