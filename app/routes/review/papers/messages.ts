import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  notYet: { zh: "还不能生成文书", en: "No papers yet" },
  notYetAdvice: { zh: "文件分析成功后，文书都在这里。", en: "They are all here once an analysis has succeeded." },

  letter: { zh: "审查建议函", en: "Advice letter" },
  letterAbout: {
    zh: "按公文格式列出已确认的问题、审查标准、修改建议和结论。审查人员签发后编号，不再改动。",
    en: "The confirmed findings, their standards, the advice and a conclusion, in official layout. Once a reviewer issues it, it is numbered and frozen.",
  },
  draft: { zh: "本单位的草稿，尚未签发", en: "Your institution's draft, not issued" },
  stale: {
    zh: "草稿的正文生成后，审查结果已有变化。请先编辑或重新生成。",
    en: "The review has changed since the draft's body was made. Edit it, or make it afresh.",
  },
  slip: { zh: "审批单（PDF）", en: "Approval slip (PDF)" },
  open: { zh: "查看", en: "Read it" },
  void: { zh: "已作废", en: "Voided" },
  voidedBy: { zh: "{by} 于 {at} 作废：{reason}", en: "Voided by {by} at {at}: {reason}" },
  edit: { zh: "编辑建议函", en: "Edit the letter" },

  form: { zh: "公平竞争审查表", en: "Review form (公平竞争审查表)" },
  formAbout: {
    zh: "依据审查信息和核实结果，对《公平竞争审查条例》的 19 项标准逐项作答，供签字盖章。",
    en: "Answers the regulation's 19 items from the particulars and the decisions, ready to sign and seal.",
  },
  report: { zh: "审查报告", en: "The tender's report" },
  reportAbout: {
    zh: "列出项目信息、数值核对表、评分表、已确认的问题和结论，供签字盖章。",
    en: "The project, the checklist of figures, the scoring, the confirmed findings and the conclusion, ready to sign and seal.",
  },
  reserved: { zh: "报告注明审查尚有保留，因为：", en: "The report notes that the review is incomplete, because:" },
  leftOpen: {
    zh: "没有确认问题的项目暂时留空，不填“否”，因为：",
    en: "Items with no confirmed finding are left open, and not answered “no”, because:",
  },
  wereLeftOpen: {
    zh: "没有确认问题的项目在表中留空，未填“否”，因为作出结论时：",
    en: "Items with no confirmed finding were left open, and not answered “no”, because at the conclusion:",
  },
  draftForm: {
    zh: "作出审查结论前，此表标为草稿。",
    en: "It is marked as a draft until the review is concluded.",
  },
  unread: { zh: "文件有部分内容未能读取", en: "some of the document was not read" },
  undecided: { zh: "还有疑似问题未核实", en: "some findings are undecided" },
  unchecked: { zh: "尚未登记人工通读核对", en: "nobody has recorded reading it through" },
  otherLaw: {
    zh: "有问题依据其他规定认定，对应哪一项需人工判断",
    en: "a finding under other law may also fall under one of them",
  },

  annotated: { zh: "批注稿", en: "Your .docx, annotated" },
  annotatedAbout: {
    zh: "在原文件上以批注标出问题；有现成改法的，以修订方式写入，可在 Word 或 WPS 中逐条接受或拒绝。原有格式不变。",
    en: "Your own file with each finding as a comment, and each ready rewrite as a tracked change to accept or reject. Its formatting is kept.",
  },
  annotations: {
    zh: "{comments} 处问题，其中 {rewrites} 处有现成改法；不含已排除的问题。",
    en: "Findings: {comments}. With a ready rewrite: {rewrites}. Rejected ones are left out.",
  },
  nothingToAnnotate: { zh: "没有需要批注的问题。", en: "There is no finding to annotate." },
});
