import { catalogue } from "../values/wording.ts";

export const documentNotices = catalogue({
  "upload.secretsUnconfirmed": {
    zh: "请确认材料不涉及国家秘密",
    en: "Please confirm that the material contains no state secrets",
  },
  "upload.noFile": { zh: "请选择至少一个文件", en: "Please choose at least one file" },
  "upload.noText": { zh: "请粘贴要审查的文字", en: "Please paste the text to review" },
  "upload.tooMany": {
    zh: "一次最多上传 {most} 个文件，此文件未上传。请另行上传。",
    en: "One upload takes at most {most} files, so this one was left out. Upload it separately.",
  },
  "document.titleMissing": { zh: "请填写文件标题", en: "Please enter the document's title" },
  "document.changed": {
    zh: "在您编辑期间，有人修改了文件信息。您填写的内容仍在下方，尚未保存。",
    en: "Someone corrected these details while you were editing. What you entered is still below, and is not saved.",
  },
  "document.stillAnalysing": {
    zh: "文件还在分析中，请等分析结束后再操作。",
    en: "The document is still being analysed. Wait until that has ended.",
  },
  "document.interrupted": {
    zh: "分析多次被中断，未能完成。请重新分析；如仍失败，请联系系统管理员。",
    en: "The analysis was interrupted several times and did not finish. Analyse it again; if that fails, tell the system's operator.",
  },
  "document.originalLost": {
    zh: "服务器上找不到原文件。请重新上传，并告知系统管理员。",
    en: "The original file is missing from the server. Upload it again, and tell the system's operator.",
  },
  "finding.rejectionMissing": { zh: "请填写排除的理由", en: "Please give the reason for rejecting it" },
  "finding.objectionMissing": { zh: "请填写异议的理由", en: "Please give the reason for your objection" },
  "finding.meanwhile.confirmed": {
    zh: "{name} 已于 {time} 确认此项。您的决定未被记录，请核对后再操作。",
    en: "{name} confirmed this finding at {time}. Your decision was not recorded; look at it again first.",
  },
  "finding.meanwhile.rejected": {
    zh: "{name} 已于 {time} 排除此项，理由是“{reason}”。您的决定未被记录，请核对后再操作。",
    en: "{name} rejected this finding at {time}, saying “{reason}”. Your decision was not recorded; look at it again first.",
  },
  "finding.meanwhile.suspected": {
    zh: "{name} 已于 {time} 撤销对此项的决定。您的决定未被记录，请核对后再操作。",
    en: "{name} undid the decision on this finding at {time}. Yours was not recorded; look at it again first.",
  },
  "finding.locked": {
    zh: "此项是{institution}的审查决定，只能由其更改。如有不同意见，可以提出异议。",
    en: "{institution} decided this as the reviewing institution, and only it can change that. You can object.",
  },
  "finding.nothingToObjectTo": {
    zh: "只能对审查机构现有的决定提出异议，请重新加载页面。",
    en: "You can object only to a standing decision of the reviewing institution. Reload the page.",
  },
  "document.keepsDecisions": {
    zh: "审查机构已对此文件中的问题作出决定，文件须留档，不能删除。",
    en: "The reviewing institution has decided on this document's findings, so it is kept on record and cannot be removed.",
  },
  "message.objection": {
    zh: "{from}对《{title}》{location}的审查决定提出了异议。",
    en: "{from} objects to your decision on {location} of “{title}”.",
  },
  "audit.finding.objection": { zh: "对审查决定提出异议（{location}）", en: "Objected to a decision ({location})" },
  "finding.quoteMissing": { zh: "请填写原文中的条款", en: "Please enter the clause as it stands in the document" },
  "finding.quoteShort": { zh: "条款至少需要 {least} 个字", en: "The clause needs at least {least} characters" },
  "finding.quoteAbsent": {
    zh: "原文中找不到这段文字，请从原文复制",
    en: "These words are not in the document. Copy them from its text",
  },
  "finding.quoteAmbiguous": {
    zh: "这段文字在原文中出现 {count} 次（{places}），请填写是第几处",
    en: "These words stand in {count} places ({places}). Say which one you mean",
  },
  "finding.standardMissing": { zh: "请选择违反的审查标准", en: "Please choose the standard that it breaks" },
  "finding.riskMissing": { zh: "请选择风险等级", en: "Please choose a risk level" },
  "finding.reasonMissing": { zh: "请填写理由", en: "Please give the reason" },
  "message.reviewed": {
    zh: "《{title}》分析完成，未发现疑似条款。",
    en: "“{title}” was analysed: no suspected clause found.",
  },
  "message.questions": {
    zh: "《{title}》分析完成，有需要您核实的事项。",
    en: "“{title}” was analysed, and has questions for you to settle.",
  },
  "message.flagged": { zh: "《{title}》分析完成，有疑似问题。", en: "“{title}” was analysed, and has findings." },
  "message.partial": {
    zh: "《{title}》有部分内容未能读取，审查结果不完整。",
    en: "Some of “{title}” could not be read, so its review is incomplete.",
  },
  "message.failed": { zh: "《{title}》分析失败。", en: "The analysis of “{title}” failed." },
  "audit.documentAdded": {
    zh: "上传文件，并确认不涉及国家秘密",
    en: "Uploaded a document, and confirmed that it holds no state secrets",
  },
  "audit.documentViewed": { zh: "查看文件", en: "Viewed a document" },
  "audit.documentDownloaded": { zh: "下载原文件", en: "Downloaded an original" },
  "audit.documentCorrected": { zh: "修改文件信息", en: "Corrected a document's details" },
  "audit.documentRemoved": { zh: "删除文件", en: "Removed a document" },
  "audit.finding.confirmed": { zh: "确认问题（{location}）", en: "Confirmed a finding ({location})" },
  "audit.finding.rejected": { zh: "排除问题（{location}）", en: "Rejected a finding ({location})" },
  "audit.finding.suspected": {
    zh: "撤销对问题的决定（{location}）",
    en: "Undid the decision on a finding ({location})",
  },
  "audit.findingAdded": { zh: "补充问题（{location}）", en: "Added a finding ({location})" },
  "audit.letterDownloaded": { zh: "下载建议函", en: "Downloaded an advice letter" },
  "letter.titleMissing": { zh: "请填写标题", en: "Please enter the title" },
  "letter.bodyMissing": { zh: "请填写正文", en: "Please enter the body" },
  "letter.issuerMissing": { zh: "请填写发文机关", en: "Please enter the issuer" },
  "letter.unreviewed": {
    zh: "文件尚未完成分析，还不能起草建议函。",
    en: "The document has not been analysed, so its letter cannot be drafted yet.",
  },
  "letter.changed": {
    zh: "在您编辑期间，{name} 于 {time} 保存了这份草稿。您的文字仍在下方，尚未保存。",
    en: "{name} saved this draft at {time}, while you were editing it. Your text is still below, and is not saved.",
  },
});
