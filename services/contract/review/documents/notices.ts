import { catalogue } from "#contract/common/wording.ts";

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
  "audit.tenderCorrected": { zh: "更正招标项目信息", en: "Corrected a tender's facts" },
  "audit.tenderLimitsSet": { zh: "修改本地限额", en: "Changed the local limits for tenders" },
  "tender.unread": { zh: "此文件尚未按招标、采购文件分析。", en: "This document has not been analysed as a tender." },
  "tender.badFigure": { zh: "请填写有效的数字，不带单位", en: "Please enter a valid number, without its unit" },
  "tender.wholeDays": { zh: "请填写整数天数", en: "Please enter whole days" },
  "tender.beforeOffer": { zh: "不能早于文件开始提供的日期", en: "This cannot be before the documents are on offer" },
  "tender.limitOutOfRange": {
    zh: "请填写 {least} 至 {most} 之间的数：本地限额不能宽于国家或上级的规定",
    en: "Please enter a number from {least} to {most}: a local limit cannot be laxer than the one above it",
  },
  "audit.documentRemoved": { zh: "删除文件", en: "Removed a document" },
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
