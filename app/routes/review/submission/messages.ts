import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  submitTitle: { zh: "送审查机构审查", en: "Submit for review" },
  submitLead: {
    zh: "送审后，审查机构可以查看本稿、核实问题并作出结论。听取意见的情况请先在“审查信息”中登记。",
    en: "The reviewing institution can then see this version, decide on its findings and conclude. Record the consultation under “Particulars” first.",
  },
  reviewer: { zh: "审查机构", en: "Reviewing institution" },
  explanation: { zh: "起草说明", en: "Explanation of the draft" },
  explanationHint: {
    zh: "包括制定依据、听取意见及采纳情况。",
    en: "Its legal basis, who was heard, and what was taken up.",
  },
  firstOpinion: { zh: "初审意见", en: "First opinion" },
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

  route: { zh: "{from} 送 {to}", en: "From {from} to {to}" },
  lack: { zh: "需补正的材料", en: "What is missing" },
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
  concluded: { zh: "已办结，并已通知起草单位。", en: "The review was concluded, and the drafter told." },
  sendBack: { zh: "退回", en: "Return it" },
  sentBack: { zh: "已退回，并已通知起草单位。", en: "The draft was returned, and the drafter told." },
});
