import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "清理台账", en: "Clean-up ledger" },
  ledgers: { zh: "全部台账", en: "All ledgers" },
  toTask: { zh: "返回任务", en: "Back to the task" },
  toReturns: { zh: "数据填报", en: "Data reporting" },
  noLedgers: { zh: "还没有清理台账", en: "There is no ledger yet" },
  noLedgersAdvice: {
    zh: "审查人员从“定制审查”的任务中下发台账后，会显示在这里。",
    en: "One shows here when a supervisor issues it from a task.",
  },
  task: { zh: "任务", en: "Task" },
  issuer: { zh: "下发单位", en: "Issued by" },
  closed: { zh: "已结束", en: "Finished" },
  dueOn: { zh: "填报期限", en: "Due" },
  due: { zh: "期限 {day}", en: "Due on {day}" },
  exportLedger: { zh: "导出台账", en: "Export the ledger" },
  exportDocuments: { zh: "导出文件清单", en: "Export the list of documents" },
  withoutUnit: {
    zh: "另有 {count} 项措施的所属单位不明，未列入台账。请在任务的文件列表中更正。",
    en: "Measures that are left out because their unit is unknown: {count}. Correct them in the task's list.",
  },

  views: { zh: "台账视图", en: "Views of the ledger" },
  measures: { zh: "措施", en: "Measures" },
  units: { zh: "各单位进度", en: "Units" },
  sample: { zh: "抽查保留意见", en: "Sample what is kept" },
  terms: { zh: "期限和要求", en: "Deadline and instructions" },

  issue: { zh: "下发给各单位", en: "Issue to the units" },
  issueLead: {
    zh: "各单位只看到本单位措施的标题、文号和日期，看不到本任务的审查结果。之后加入任务的措施也会列入台账。",
    en: "A unit sees the title, number and date of its own measures, and none of this task's findings. Measures that join the task later join the ledger too.",
  },
  note: { zh: "填报要求", en: "Instructions" },
  issued: { zh: "期限和要求已下发。", en: "The deadline and instructions are issued." },

  keyword: { zh: "标题、文号或单位", en: "Title, number or unit" },
  state: { zh: "清理意见", en: "Answer" },
  measure: { zh: "政策措施", en: "Measure" },
  entries: { zh: "记录", en: "Record" },
  earlier: { zh: "此前的 {count} 条记录", en: "Earlier entries: {count}" },
  done: { zh: "{day} 完成", en: "done on {day}" },
  choose: { zh: "选择 {name}", en: "Choose {name}" },
  tickAll: { zh: "勾选本页全部", en: "Tick all on this page" },
  tickNone: { zh: "取消勾选", en: "Clear the ticks" },
  confirmed: { zh: "已确认问题 {count} 个", en: "Confirmed problems: {count}" },
  noMeasures: { zh: "没有符合条件的措施", en: "No measure matches" },
  noMeasuresAdvice: {
    zh: "可选择上方的其他数字，或清除条件。",
    en: "Choose another figure above, or clear the filters.",
  },

  answerTitle: { zh: "为勾选的措施填报", en: "Answer for the ticked measures" },
  reason: { zh: "理由", en: "Reason" },
  answerHint: {
    zh: "再次填报会新增一条记录，原记录保留。",
    en: "Answering again adds an entry, and keeps the earlier one.",
  },
  doneOn: { zh: "完成日期", en: "Date done" },
  doneOnHint: {
    zh: "修改、废止或失效的日期；保留的，填审定日期。",
    en: "When it was revised, repealed or expired, or when keeping it was decided.",
  },
  answer: { zh: "提交清理意见", en: "Record the answer" },
  recorded: { zh: "已记录 {recorded} 项。", en: "Recorded: {recorded}." },

  checkTitle: { zh: "复核勾选的措施", en: "Check the ticked answers" },
  verdict: { zh: "复核结论", en: "Result" },
  checkHint: { zh: "退回时必填，填报单位可以看到。", en: "Needed to send back. The unit sees it." },
  dueAgainOn: { zh: "退回后的重报期限", en: "Due again, if sent back" },
  dueAgainHint: { zh: "早于台账期限的，以台账期限为准。", en: "The ledger's own deadline holds if it is later." },
  check: { zh: "记录复核结论", en: "Record the check" },
  toAnswering: { zh: "为本单位的措施填报", en: "Answer for your own unit's measures" },
  toChecking: { zh: "复核各单位的意见", en: "Check the units' answers" },

  unit: { zh: "单位", en: "Unit" },
  noStaff: { zh: "没有可以填报的账号", en: "Has no account that can answer" },
  remind: { zh: "催报", en: "Remind those who owe" },
  reminded: {
    zh: "已催报 {reminded} 个单位。每人每天只收到一次。",
    en: "Units reminded: {reminded}. Nobody gets more than one a day.",
  },

  sampleLead: { zh: "有 {count} 项“保留”意见尚未抽查。", en: "Answers of “keep” that are left to draw: {count}." },
  size: { zh: "抽取数量", en: "How many" },
  seed: { zh: "随机种子", en: "Seed" },
  draw: { zh: "随机抽取", en: "Draw" },
  drawn: {
    zh: "{drawnOn} 从 {population} 项中抽取 {size} 项，种子为 {seed}。",
    en: "On {drawnOn}, {size} of {population} were drawn with the seed {seed}.",
  },
});
