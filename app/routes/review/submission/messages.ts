import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  submitTitle: { zh: "送审查机构审查", en: "Submit for review" },
  submitLead: {
    zh: "送审后，审查机构可以查看本稿、核实问题并作出结论。听取意见的情况请先在“审查信息”中登记。",
    en: "The reviewing institution can then see this version, decide on its findings and conclude. Record the consultation under “Particulars” first.",
  },
  reviewer: { zh: "审查机构", en: "Reviewing institution" },
  explanationHint: {
    zh: "包括制定依据、听取意见及采纳情况。说明和初审意见都可以改用附件。",
    en: "Its legal basis, who was heard, and what was taken up. Either statement can be a file instead.",
  },
  againLead: {
    zh: "上次填写的内容和附件已沿用，有变化的再修改。",
    en: "What was typed and attached last time is kept. Change only what has changed. ",
  },
  replaces: {
    zh: "正在待审的第 {revision} 稿将随之撤回。",
    en: "Version {revision}, which awaits review, is then withdrawn.",
  },
  leftOut: { zh: "上次的附件中，这次不再附上的", en: "Earlier attachments to leave out" },
  leftOutHint: {
    zh: "未勾选的继续附上。新的起草说明或初审意见附件会替换旧的。",
    en: "The rest go with it again. A new explanation or opinion replaces the old file.",
  },
  registerTitle: { zh: "登记第 {revision} 稿的纸质来文", en: "Register version {revision} as received on paper" },
  register: { zh: "登记", en: "Register" },
  submit: { zh: "送审", en: "Submit" },
  submitted: { zh: "已送审。", en: "The draft was submitted." },

  never: { zh: "此版本尚未送审", en: "This version has not been submitted" },
  notDraft: { zh: "只有草案需要送审，此文件现行有效。", en: "Only a draft is submitted, and this one is in force." },
  notYours: { zh: "起草单位可以在这里送审。", en: "Its drafter can submit it here." },
  unreviewed: { zh: "分析成功后即可送审。", en: "It can be submitted once an analysis has succeeded." },
  noReviewer: {
    zh: "没有可以受理的审查机构。请联系机构管理员。",
    en: "There is no institution to review it. Ask your administrator.",
  },

  receipt: { zh: "收文号 {number}", en: "Receipt {number}" },
  drafter: { zh: "起草单位", en: "Drafting unit" },
  openedOn: { zh: "收文日期", en: "Received" },
  onPaper: { zh: "{day}（纸质来文）", en: "{day}, on paper" },
  tellOnPaper: {
    zh: "此件是纸质来文，请另行告知起草单位。",
    en: "It came on paper, so tell the drafting unit yourself.",
  },
  handler: { zh: "承办人", en: "Handler" },
  nobody: { zh: "尚未指定", en: "Nobody yet" },
  dueOn: { zh: "办理期限", en: "Review due" },
  replyBy: { zh: "补正或修改期限", en: "Drafter's deadline" },
  assignTo: { zh: "指定承办人", en: "Assign to" },
  moveTo: { zh: "调整期限", en: "Move the deadline to" },
  arranged: { zh: "承办人和期限已保存。", en: "The handler and the deadline were saved." },
  toCurrent: { zh: "转到送审的第 {revision} 稿", en: "Go to version {revision}, which was submitted" },
  toNewer: { zh: "已有第 {revision} 稿，前往送审", en: "There is a version {revision}. Go on to submit it" },
  toRevise: { zh: "草案有修改的，请先上传修改稿", en: "If the draft has changed, upload the revised version first" },
  download: { zh: "下载案卷（ZIP）", en: "Download the case file (ZIP)" },
  history: { zh: "办理经过", en: "History" },

  materials: { zh: "第 {revision} 稿的送审材料", en: "What came with version {revision}" },
  notGiven: { zh: "未提供", en: "Not provided" },
  checklist: { zh: "材料核对（实施办法第三十一条）", en: "Checklist (实施办法, article 31)" },
  missing: { zh: "需补正", en: "Missing" },
  lacks: { zh: "需补正：{material}", en: "Missing: {material}" },
  findComplete: { zh: "确认材料齐备", en: "Confirm that it is complete" },
  isComplete: { zh: "经核对，材料齐备。", en: "The material was found complete." },
  lacking: { zh: "缺少或不完备的材料", en: "Tick what is incomplete" },
  lack: { zh: "补正要求", en: "What is missing" },

  stopTitle: { zh: "不再等待起草单位", en: "Stop waiting for the drafter" },
  stopLead: {
    zh: "逾期未补正或不再出台的，可以终止办理。终止不表示通过审查；再次送审的，仍归入本件。",
    en: "Discontinue a case that was not mended in time, or whose draft was dropped. That clears nothing, and a new submission opens it again.",
  },
  reason: { zh: "理由", en: "Reason" },
  stop: { zh: "终止办理", en: "Discontinue" },
  stopped: { zh: "已终止办理。", en: "The case was discontinued." },

  opinion: { zh: "审查意见", en: "Opinion" },
  withdraw: { zh: "撤回送审", en: "Withdraw" },
  withdrawn: { zh: "送审已撤回。", en: "The submission was withdrawn." },

  answer: { zh: "办理", en: "Your answer" },
  concludeTab: { zh: "作出结论", en: "Conclude" },
  sendBackTab: { zh: "退回补正", en: "Return as incomplete" },
  standing: {
    zh: "已确认 {confirmed} 处，待核实 {suspected} 处，已排除 {rejected} 处",
    en: "Findings: {confirmed} confirmed, {suspected} undecided, {rejected} rejected",
  },
  byLetter: { zh: "也可以签发建议函，签发即办结", en: "Or issue the letter, which concludes it too" },
  conclusion: { zh: "审查结论", en: "Conclusion" },
  final: { zh: "结论作出后不能更改。", en: "A conclusion cannot be changed." },
  conclude: { zh: "办结", en: "Conclude the review" },
  concluded: { zh: "已作出审查结论。", en: "The review was concluded." },
  sendBack: { zh: "退回", en: "Return it" },
  sentBack: { zh: "已退回补正。", en: "The draft was returned." },
});
