import { catalogue } from "#contract/common/wording.ts";

export const ledgerNotices = catalogue({
  "ledger.noMeasures": {
    zh: "任务中还没有已确定所属单位的现行措施。请先添加文件，或在文件列表中更正所属单位。",
    en: "The task has no measure in force whose unit is known. Add documents, or correct their units in its list.",
  },
  "ledger.closed": {
    zh: "任务已结束，台账不再接受填报。",
    en: "The task is finished, so its ledger takes nothing more.",
  },
  "ledger.answerMissing": { zh: "请选择清理意见", en: "Please choose an answer" },
  "ledger.verdictMissing": { zh: "请选择复核结论", en: "Please choose the check's result" },
  "ledger.reasonMissing": { zh: "请填写理由", en: "Please give the reason" },
  "ledger.dayAhead": { zh: "完成日期不能晚于今天", en: "The date done cannot be later than today" },
  "ledger.nothingTicked": { zh: "请至少勾选一项措施", en: "Please tick at least one measure" },
  "ledger.notOwn": {
    zh: "所选措施中有不属于本单位的，或已不在台账中。本次没有记录任何内容。",
    en: "A ticked measure is not your unit's, or has left the ledger. Nothing was recorded.",
  },
  "ledger.notAnswered": {
    zh: "所选措施中有尚未填报的，或已不在台账中。本次没有记录任何内容。",
    en: "A ticked measure has no answer, or has left the ledger. Nothing was recorded.",
  },
  "ledger.notKept": {
    zh: "只能对意见为“保留”的措施同意保留。本次没有记录任何内容。",
    en: "Only an answer of “keep” can be upheld. Nothing was recorded.",
  },
  "ledger.nothingToSample": { zh: "没有尚未抽查的“保留”意见。", en: "No answer of “keep” is left to draw." },
  "ledger.nobodyToRemind": {
    zh: "没有可以催报的单位：各单位已填报完毕，或没有可以填报的账号。",
    en: "There is no unit to remind: each has answered, or has nobody who can.",
  },
  "ledger.keepsRecord": {
    zh: "清理台账中已有填报记录，不能删除。",
    en: "The clean-up ledger holds answers about it, so it cannot be removed.",
  },

  "message.ledger.issued": {
    zh: "请于 {day} 前填报“{title}”的清理意见，本单位有 {count} 项措施待填报。",
    en: "Please answer for your measures in “{title}” by {day}. Unanswered: {count}.",
  },
  "message.ledger.reminded": {
    zh: "催报：“{title}”还有 {count} 项措施未填报清理意见，期限为 {day}。",
    en: "A reminder: your answers in “{title}” are due on {day}. Unanswered: {count}.",
  },
  "message.ledger.sentBack": {
    zh: "“{title}”有 {count} 项清理意见被退回，请于 {day} 前重报。",
    en: "Answers in “{title}” were sent back: {count}. Please answer again by {day}.",
  },
  "message.ledger.soon": {
    zh: "“{title}”的清理意见将于 {day} 到期，还有 {count} 项未填报。",
    en: "Your answers in “{title}” are due on {day}. Unanswered: {count}.",
  },
  "message.ledger.overdue": {
    zh: "“{title}”的清理意见已于 {day} 到期，还有 {count} 项未填报。",
    en: "Your answers in “{title}” were due on {day}. Unanswered: {count}.",
  },
  "message.ledger.unitsLate": {
    zh: "“{title}”有 {count} 个单位逾期未填报清理意见。",
    en: "Units that are late with their answers in “{title}”: {count}.",
  },

  "audit.ledgerIssued": { zh: "下发清理台账，期限为 {day}", en: "Issued a clean-up ledger, due on {day}" },
  "audit.ledgerAnswered": { zh: "填报 {count} 项清理意见", en: "Answered for measures in a ledger: {count}" },
  "audit.ledgerChecked": { zh: "复核 {count} 项清理意见", en: "Checked answers in a ledger: {count}" },
  "audit.ledgerReminded": { zh: "向 {count} 个单位催报清理意见", en: "Reminded units of a ledger: {count}" },
  "audit.ledgerSampled": {
    zh: "从 {population} 项“保留”意见中抽取 {size} 项，种子为 {seed}",
    en: "Drew {size} of {population} answers of “keep”, with the seed {seed}",
  },
  "audit.ledgerExported": { zh: "导出清理台账，共 {total} 项", en: "Exported a clean-up ledger of {total} measures" },
  "audit.taskListExported": {
    zh: "导出任务的文件清单，共 {total} 份",
    en: "Exported a task's list of {total} documents",
  },
});
