import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  letter: { zh: "起草建议函", en: "Draft the letter" },
  issueOrder: { zh: "下发工单", en: "Issue a work order" },
  correct: { zh: "修改文件信息", en: "Correct the details" },
  corrected: { zh: "文件信息已保存。", en: "The details were saved." },
  documentTitle: { zh: "标题", en: "Title" },
  superseded: { zh: "此文件已有更新的修改稿", en: "There is a later version" },
  number: { zh: "文号", en: "Document number" },
  issuer: { zh: "发文机关", en: "Issuer" },
  issuedOn: { zh: "成文日期", en: "Date" },
  kindHint: {
    zh: "类别决定适用的审查标准，修改后将重新分析。",
    en: "The kind decides which law applies. Changing it starts a new analysis.",
  },

  waiting: { zh: "正在排队，即将开始分析", en: "Waiting for its turn" },
  analysing: { zh: "正在读取并分析文件", en: "Reading and analysing the document" },
  mayLeave: {
    zh: "您可以离开此页，分析会继续进行。扫描件需要逐页识别，用时较长。",
    en: "You can leave this page; the analysis goes on. Scans are recognised page by page, which takes longer.",
  },
  failed: { zh: "分析失败，此文件尚未审查", en: "The analysis failed, so this document has not been reviewed" },
  failedAgain: { zh: "重新分析失败，以下是上一次的结果", en: "The new analysis failed; below is the earlier result" },
  partial: {
    zh: "部分内容未能读取，审查结果不完整",
    en: "Some of the document was not read, so this review is incomplete",
  },

  text: { zh: "文件原文", en: "The document's text" },
  findings: { zh: "疑似问题", en: "Findings" },
  show: { zh: "按核实情况筛选", en: "Filter by decision" },
  add: { zh: "补充问题", en: "Add a finding" },
  nothingFound: { zh: "未发现疑似条款", en: "No suspected clause found" },
  nothingFoundAdvice: {
    zh: "这不是合规结论。请通读原文，并核对下列需人工判断的标准。",
    en: "This is not a ruling that the document complies. Read it, and check the standards below that are left to you.",
  },
  nothingInWhatWasRead: { zh: "已读取的部分没有标记", en: "Nothing is marked in what was read" },
  readTheRest: { zh: "未读取的部分需要人工审查。", en: "The rest must be reviewed by a person." },
  nothingHere: { zh: "此处没有符合条件的问题", en: "No findings to show here" },
  nothingHereAdvice: {
    zh: "请查看其他分类或文件的其他部分。",
    en: "Look under another tab, or in another part of the document.",
  },
  leftToReviewer: { zh: "需人工判断的标准（{count} 项）", en: "Standards left to the reviewer ({count})" },
  engine: { zh: "规则版本 {version}，分析于 {time}", en: "Rules {version}, analysed {time}" },
  parts: { zh: "文件较长，分 {count} 部分显示", en: "A long document, shown in {count} parts" },
  part: { zh: "第 {part} 部分（{findings} 处）", en: "Part {part} ({findings})" },

  inText: { zh: "在原文中查看", en: "Show in the text" },
  notInText: {
    zh: "重新分析后，原文中已找不到这段文字。",
    en: "After the new analysis these words are no longer in the text.",
  },
  standard: { zh: "审查标准", en: "Standard" },
  reason: { zh: "理由", en: "Reason" },
  suggestion: { zh: "修改建议", en: "Suggested wording" },
  fromScorer: { zh: "仅由统计模型提示", en: "From the learned scorer alone" },
  fromReviewer: { zh: "人工补充", en: "Added by a reviewer" },
  confirm: { zh: "确认", en: "Confirm" },
  reject: { zh: "排除…", en: "Reject…" },
  rejection: { zh: "排除理由", en: "Reason for rejecting" },
  rejectNow: { zh: "排除此项", en: "Reject this finding" },
  reopen: { zh: "撤销", en: "Undo" },

  next: { zh: "下一项", en: "Next" },
  previous: { zh: "上一项", en: "Previous" },
  rejectKey: { zh: "排除", en: "Reject" },
  shortcutsOff: { zh: "关闭快捷键", en: "Turn shortcuts off" },
  shortcutsOn: { zh: "开启快捷键", en: "Turn shortcuts on" },

  quote: { zh: "原文条款", en: "Clause" },
  quoteHint: { zh: "从原文复制，{min} 至 {max} 字。", en: "Copy it from the text: {min} to {max} characters." },
  occurrence: { zh: "第几处", en: "Which place" },
  risk: { zh: "风险等级", en: "Risk level" },
  addNow: { zh: "添加并确认", en: "Add and confirm" },
});
