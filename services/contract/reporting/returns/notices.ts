import { catalogue } from "#contract/common/wording.ts";

export const returnNotices = catalogue({
  "return.titleMissing": { zh: "请填写任务名称", en: "Please enter the task's name" },
  "return.unitsMissing": { zh: "请至少选择一个填报单位", en: "Please choose at least one unit" },
  "return.unitOutside": {
    zh: "只能选择本单位或下级单位",
    en: "Only your own institution and those beneath it can be chosen",
  },
  "return.quarterAhead": { zh: "这个季度还没有开始", en: "This quarter has not begun" },
  "return.reasonMissing": { zh: "请填写退回理由", en: "Please give the reason for sending it back" },
  "return.documentTitleMissing": { zh: "请填写文件名称", en: "Please enter the document's title" },
  "return.taskChanged": {
    zh: "在您编辑期间，有人修改了这个任务。您的内容还没有保存。",
    en: "Someone changed this task while you were editing it. Yours has not been saved.",
  },
  "return.savedMeanwhile": {
    zh: "{name}于 {at} 保存了这份报表。您的内容还没有保存。",
    en: "{name} saved this return at {at}. Yours has not been saved.",
  },
  "return.changedSinceRead": {
    zh: "这份报表在您打开后有变动。请重新加载，核对后再操作。",
    en: "This return has changed since you opened it. Reload it, and check it before you go on.",
  },
  "return.notOwed": {
    zh: "这份报表已经报送，不能再修改。如需修改，请联系上级退回。",
    en: "This return has been submitted, and cannot be changed. Ask the superior to send it back.",
  },
  "return.notSubmitted": { zh: "这份报表目前不在待审核状态。", en: "This return is not waiting for your check." },
  "return.begun": {
    zh: "已有单位保存或报送了内容，不能删除。",
    en: "A unit has saved or submitted its return, so this cannot be removed.",
  },
  "return.nobodyToRemind": {
    zh: "没有可催报的单位：已经报送、今天已催报过，或该单位没有能填报的用户。",
    en: "There is nobody to remind: each unit has submitted, was reminded today, or has no user who can fill in a return.",
  },
  "return.notReady": {
    zh: "还有 {count} 处数据不一致或未填写，更正后才能报送。",
    en: "It cannot be submitted until its figures agree and its ledger is complete. Places to correct: {count}.",
  },
  "return.ledgerFull": { zh: "台账最多 {most} 行。", en: "A ledger holds at most {most} rows." },

  "return.badFigure": {
    zh: "{cell}：“{typed}”不是 0 至 {most} 的整数",
    en: "{cell}: “{typed}” is not a whole number from 0 to {most}",
  },
  "return.badDay": {
    zh: "{cell}：无法确定“{typed}”是哪一天，请写作 2026-03-09",
    en: "{cell}: “{typed}” is not clearly one day. Write it as 2026-03-09",
  },
  "return.badChoice": {
    zh: "{cell}：“{typed}”不是可选项。可填：{choices}",
    en: "{cell}: “{typed}” is none of {choices}",
  },
  "return.longCell": { zh: "{cell}：内容超过 {most} 字", en: "{cell}: this is over {most} characters" },
  "return.unknownItem": {
    zh: "{cell}：统计表没有“{typed}”这个项目",
    en: "{cell}: the table of figures has no item “{typed}”",
  },
  "return.repeatedItem": { zh: "{cell}：“{typed}”出现了两次", en: "{cell}: “{typed}” is there twice" },
  "return.absentItem": { zh: "统计表缺少“{item}”这一行", en: "The table of figures lacks the row “{item}”" },
  "return.otherUnit": {
    zh: "表格写的单位是“{typed}”，而这份报表是{unit}的。如确为本单位的数据，请勾选后重新选择表格上传",
    en: "The sheet names “{typed}”, but this return is {unit}'s. If the figures are yours, tick the box and choose the sheet again",
  },
  "return.sameQuarter": {
    zh: "所选单位中有 {count} 个已收到本季度的填报任务“{title}”。如只需增加单位或改期，请修改那项任务",
    en: "This quarter's return “{title}” has already gone to {count} of these units. To add units or move the deadline, change that task",
  },
  "return.otherQuarter": {
    zh: "{cell}：表格写的是“{typed}”，与本任务的季度不符",
    en: "{cell}: the sheet says “{typed}”, which is not this task's quarter",
  },
  "return.noFigures": {
    zh: "统计表中一个数字也没有。确实为零的，请填 0",
    en: "The table of figures has no number in it. Where a figure is zero, write 0",
  },
  "return.noTable": {
    zh: "文件中找不到统计表或台账的表头。请下载本单位的表格，在其中修改后再上传。",
    en: "The file has the header of neither the figures nor the ledger. Download your sheet, correct that, and upload it.",
  },

  "return.sumDiffers": {
    zh: "填的是 {figure}，但本行各类之和是 {other}",
    en: "{figure}, but the row adds up to {other}",
  },
  "return.overReviewed": {
    zh: "填的是 {figure}，多于审查数 {other}",
    en: "{figure} is more than the {other} reviewed",
  },
  "return.overRest": {
    zh: "填的是 {figure}，多于审查数减去确认有问题数后的 {other}",
    en: "{figure} is more than the {other} reviewed without a confirmed problem",
  },
  "return.ledgerDiffers": {
    zh: "填的是 {figure}，但台账中有 {other} 件",
    en: "{figure}, but the ledger lists {other}",
  },

  "message.return.issued": {
    zh: "{from}下发了填报任务“{title}”，请于 {day} 前报送。",
    en: "{from} has issued the return “{title}”, due on {day}.",
  },
  "message.return.moved": { zh: "“{title}”的报送期限改为 {day}。", en: "The return “{title}” is now due on {day}." },
  "message.return.withdrawn": {
    zh: "{from}撤销了“{title}”，本单位无需报送。",
    en: "{from} no longer asks you for the return “{title}”.",
  },
  "message.return.reminded": {
    zh: "{from}催报“{title}”，报送期限为 {day}。",
    en: "{from} reminds you of the return “{title}”, due on {day}.",
  },
  "message.return.soon": { zh: "“{title}”将于 {day} 到期，尚未报送。", en: "The return “{title}” is due on {day}." },
  "message.return.overdue": {
    zh: "“{title}”已于 {day} 到期，尚未报送。",
    en: "The return “{title}” was due on {day}, and has not been submitted.",
  },
  "message.return.unitsLate": {
    zh: "“{title}”有 {count} 个单位逾期未报。",
    en: "Units that are late with the return “{title}”: {count}.",
  },
  "message.return.submitted": {
    zh: "{unit}报送了“{title}”，请审核。",
    en: "{unit} has submitted the return “{title}”.",
  },
  "message.return.sent-back": {
    zh: "{from}退回了“{title}”，请于 {day} 前更正后重新报送。",
    en: "{from} has sent back the return “{title}”. It is due again on {day}.",
  },
  "message.return.accepted": { zh: "{from}审核通过了“{title}”。", en: "{from} has accepted the return “{title}”." },

  "audit.returnTask.issued": { zh: "向 {count} 个单位下发了填报任务", en: "Issued a return. Units: {count}" },
  "audit.returnTask.changed": { zh: "修改了填报任务", en: "Changed the task of a return" },
  "audit.returnTask.removed": { zh: "删除了填报任务“{title}”", en: "Removed the return “{title}”" },
  "audit.returnTask.reminded": { zh: "催报了 {count} 个单位", en: "Sent a reminder of a return. Units: {count}" },
  "audit.returnTask.exported": { zh: "导出了填报汇总表", en: "Exported the roll-up of a return" },
  "audit.return.excused": { zh: "从填报任务中移除了{unit}", en: "Took {unit} off a return" },
  "audit.return.saved": { zh: "保存了报表", en: "Saved a return" },
  "audit.return.exported": { zh: "下载了{unit}的报表", en: "Downloaded the return of {unit}" },
  "audit.return.submitted": { zh: "报送了{unit}的报表", en: "Submitted the return of {unit}" },
  "audit.return.sent-back": { zh: "退回了{unit}的报表", en: "Sent back the return of {unit}" },
  "audit.return.accepted": { zh: "审核通过了{unit}的报表", en: "Accepted the return of {unit}" },
});
