import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "本地规则", en: "Rule library" },
  lead: {
    zh: "本机构的规则和豁免，同时适用于下级机构。对此后分析的文件生效，不改动已有的审查结果。",
    en: "Your institution's rules and exemptions, which those beneath it inherit. They apply to later analyses, and change no finding already made.",
  },
  parts: { zh: "规则库的内容", en: "Parts of the library" },
  ruleTable: { zh: "规则列表", en: "Table of rules" },
  exemptionTable: { zh: "豁免列表", en: "Table of exemptions" },
  rejectedTable: { zh: "已排除条款列表", en: "Table of rejected clauses" },
  add: { zh: "新建规则", en: "New rule" },
  rule: { zh: "规则", en: "Rule" },
  matches: { zh: "命中条件", en: "Matches" },
  together: { zh: "同时出现：", en: "Together: " },
  unless: { zh: "除外：", en: "Unless: " },
  standardAndAdvice: { zh: "审查标准和修改建议", en: "Standard and advice" },
  state: { zh: "状态", en: "State" },
  on: { zh: "已启用", en: "On" },
  off: { zh: "未启用", en: "Off" },
  inherited: { zh: "继承自{institutionName}", en: "Inherited from {institutionName}" },
  edit: { zh: "修改或试运行", en: "Edit or try" },
  switchOn: { zh: "启用", en: "Switch on" },
  switchOff: { zh: "停用", en: "Switch off" },
  isOn: { zh: "规则已启用，对此后分析的文件生效。", en: "The rule is on, and applies to later analyses." },
  isOff: {
    zh: "规则已保存，未启用。它此前提出的问题保持不变。",
    en: "The rule is kept, and is off. Any findings that it made stay as they are.",
  },
  noRules: { zh: "还没有本地规则", en: "There are no local rules yet" },
  noRulesAdvice: {
    zh: "系统漏掉的写法，可以在这里新建规则，也可以在人工补充的问题上选择“据此新建规则”。",
    en: "For a wording that the system misses, add a rule here, or choose “Make a rule of this” on a finding that a person added.",
  },

  clause: { zh: "条款", en: "Clause" },
  hiddenClause: {
    zh: "条款所在的文件您无权查看，或已删除。",
    en: "The clause is in a document that you may not see, or that was removed.",
  },
  reason: { zh: "豁免理由", en: "Reason for the exemption" },
  reasonHint: {
    zh: "本机构及下级机构的人员都会看到这段理由。",
    en: "People in your institution and in those beneath it will read this.",
  },
  inForce: { zh: "有效", en: "In force" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
  withdraw: { zh: "撤回", en: "Withdraw" },
  wasWithdrawn: {
    zh: "豁免已撤回，被它搁置的问题已恢复。",
    en: "The exemption was withdrawn, and the findings that it set aside are back.",
  },
  noExemptions: { zh: "还没有豁免", en: "There are no exemptions yet" },
  noExemptionsAdvice: {
    zh: "反复误报的条款，可以在“已排除的条款”中批准豁免。",
    en: "For a false alarm that keeps coming back, approve one under “Rejected clauses”.",
  },
  approve: { zh: "批准豁免", en: "Approve an exemption" },
  approveEffect: {
    zh: "此后，同一条款在同一标准下再被提出时将被搁置：仍然显示，可以恢复，也可以一次排除。豁免不约束上级机构。",
    en: "When these words are next raised under this standard, the finding is set aside. It still shows, and can be brought back or rejected with the others in one step. No institution above is bound.",
  },
  approved: { zh: "豁免已批准。", en: "The exemption was approved." },

  times: { zh: "排除次数", en: "Times rejected" },
  lastReason: { zh: "最近一次排除的理由", en: "Latest reason" },
  exempt: { zh: "已豁免", en: "Exempt" },
  ofOneRule: { zh: "只列出所选规则提出的条款。", en: "Only the clauses that the chosen rule raised." },
  ofAllRules: { zh: "查看全部", en: "Show all" },
  noneRejected: { zh: "没有可列出的已排除条款", en: "No rejected clause to list" },
  noneRejectedAdvice: {
    zh: "这里列出本机构及下级机构排除过、且您有权查看的条款，不含示例和举报材料。",
    en: "This lists what your institution and those beneath it rejected, in documents that you may see. Samples and complaints are left out.",
  },
});

export const tabNames = catalogue({
  rules: { zh: "规则", en: "Rules" },
  exemptions: { zh: "豁免", en: "Exemptions" },
  rejected: { zh: "已排除的条款", en: "Rejected clauses" },
});
