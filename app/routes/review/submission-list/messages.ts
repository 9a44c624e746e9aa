import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "送审办理", en: "Submissions" },
  lead: {
    zh: "本单位收到和送出的草案。待审查的排在最前，先送的在上。",
    en: "Drafts that your institution received or sent. Those awaiting review come first, the oldest at the top.",
  },
  list: { zh: "送审记录", en: "Submitted drafts" },
  keyword: { zh: "标题或文号", en: "Title or number" },
  box: { zh: "范围", en: "Direction" },
  received: { zh: "收到的", en: "Received" },
  sent: { zh: "送出的", en: "Sent" },
  status: { zh: "状态", en: "Status" },
  document: { zh: "文件", en: "Document" },
  from: { zh: "起草单位", en: "From" },
  to: { zh: "审查机构", en: "To" },
  submitted: { zh: "送审时间", en: "Submitted" },
  noneYet: { zh: "还没有送审记录", en: "Nothing has been submitted yet" },
  noneYetAdvice: {
    zh: "要送审草案，请在“快速审查”中打开该文件，再选择“送审”。",
    en: "To submit a draft, open it in quick review and choose “Submission”.",
  },
  noMatch: { zh: "没有符合条件的送审记录", en: "No submission matches" },
  noMatchAdvice: { zh: "请放宽或清除查询条件。", en: "Widen the filters, or clear them." },
});
