import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "推送和提醒", en: "Reports and reminders" },
  lead: {
    zh: "以下内容都会发到您的消息中心。日期按北京时间计算。",
    en: "All of these arrive as messages. Days are those of Beijing time.",
  },
  cycles: { zh: "定期报告", en: "Periodic reports" },
  cyclesHint: {
    zh: "每周一、每月和每季度的第一天生成，统计上一期上传的、您可查看的文件。开启后几分钟内，会先收到最近一期。",
    en: "Made each Monday, and on the first day of each month and quarter, from the documents of the period before that you may see. The latest one comes within minutes of switching it on.",
  },
  flags: { zh: "文件有疑似问题时通知我", en: "Tell me when a file is flagged" },
  flagsHint: {
    zh: "限于您可查看的文件，每份文件通知一次，包括任务中的文件。",
    en: "Once for each document that you may see, those of tasks included.",
  },
  daysAhead: { zh: "工单和报表到期前提醒", en: "Reminder before a work order or return is due" },
  never: { zh: "不提醒", en: "None" },
  days: { zh: "提前 {days} 天", en: "Days ahead: {days}" },
  repeats: { zh: "逾期后每周再提醒", en: "Remind me again each week that it is overdue" },
  repeatsHint: { zh: "不勾选时，逾期只提醒一次。", en: "Otherwise you are told once." },
  saved: { zh: "设置已保存。", en: "Your settings were saved." },
});
