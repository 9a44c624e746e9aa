import { catalogue } from "#contract/common/wording.ts";

export const mendingNotices = catalogue({
  "mending.changed": {
    zh: "此处在您打开页面后已有变化，本次操作未保存。请核对现在的内容后再提交。",
    en: "This has changed since you opened the page, so nothing was saved. Check how it now stands, and send it again.",
  },
  "mending.finished": {
    zh: "已据此生成下一稿，请在下一稿上继续修改。",
    en: "The next version has been made from this one. Go on in that version.",
  },
  "mending.reasonMissing": { zh: "请写明保留的理由", en: "Please say why it is kept" },
  "mending.unchanged": {
    zh: "条文与原文相同。不作修改的，请选择保留并写明理由。",
    en: "This is the original wording. To leave it so, keep it with a reason.",
  },
  "mending.noOffer": {
    zh: "此处没有可直接采纳的改法，请自行修改条文。",
    en: "There is no rewrite to accept here. Edit the clause yourself.",
  },
  "mending.notInText": {
    zh: "正文中已找不到这段文字，无法在此修改。",
    en: "These words are no longer in the text, so they cannot be edited here.",
  },
  "mending.unanswered": { zh: "还有 {count} 处未处理。", en: "Findings that still need an answer: {count}." },
  "mending.nothingEdited": {
    zh: "没有修改任何条文，无需生成新的一稿。",
    en: "No clause was changed, so there is no new version to make.",
  },
  "mending.unread": {
    zh: "原文件有未能读取的内容，按文字生成的新稿会缺少这部分。请下载采纳情况表，在原文件中修改后上传。",
    en: "Part of the file was not read, and a version made from the text would lack it. Download the table, make the edits in your own file and upload that.",
  },
  "mending.unplaced": {
    zh: "有 {count} 处修改无法写入 Word 原文件（{places}），因此没有生成新稿，您的修改都还在。",
    en: "No version was made, because {count} of the edits cannot be placed in the Word file ({places}). All your edits are still here.",
  },
  "mending.notWritten": {
    zh: "未能生成新稿，您的修改都还在。请重试，或下载采纳情况表，在原文件中修改后上传。",
    en: "The version could not be made. Your edits are still here: try again, or download the table and make them in your own file.",
  },
  "mending.noTable": { zh: "还没有可列入采纳情况表的内容。", en: "There is nothing to put in the table yet." },

  "audit.findingsAnswered": {
    zh: "修改草案：处理 {count} 处意见",
    en: "Changed the drafter's answer to {count} of the findings",
  },
  "audit.draftMended": { zh: "按 {count} 处修改生成下一稿", en: "Made the next version from {count} edits" },
  "audit.adoptionDownloaded": { zh: "下载采纳情况表", en: "Downloaded the table of what was adopted" },
});
