/** What the enumerations of a work order are called. */
import { catalogue } from "#contract/common/wording.ts";

export const stateNames = catalogue({
  open: { zh: "待答复", en: "Awaiting answer" },
  answered: { zh: "待核查", en: "Awaiting verification" },
  closed: { zh: "已办结", en: "Closed" },
  overdue: { zh: "已逾期", en: "Overdue" },
  waiting: { zh: "待我办理", en: "Waiting for me" },
});

export const sourceNames = catalogue({
  findings: { zh: "审查发现", en: "Findings" },
  complaint: { zh: "举报", en: "Complaint" },
});

export const sideNames = catalogue({
  issuer: { zh: "本单位下发", en: "Issued by us" },
  unit: { zh: "本单位承办", en: "Sent to us" },
  expert: { zh: "征询我的意见", en: "My opinion asked" },
});

export const fateNames = catalogue({
  gone: { zh: "已不再检出", en: "No longer found" },
  remaining: { zh: "仍然存在", en: "Still there" },
  unverified: { zh: "需人工核对", en: "Check by hand" },
});

export const entryNames = catalogue({
  issued: { zh: "下发工单", en: "Issued" },
  taken: { zh: "签收", en: "Taken up" },
  answered: { zh: "答复", en: "Answered" },
  "sent-back": { zh: "退回", en: "Sent back" },
  closed: { zh: "办结", en: "Closed" },
  note: { zh: "说明", en: "Note" },
  changed: { zh: "调整", en: "Changed" },
  "expert-asked": { zh: "征询专家意见", en: "Expert asked" },
  opinion: { zh: "专家意见", en: "Expert's opinion" },
  "completion-asked": { zh: "要求补正", en: "Completion asked for" },
  completed: { zh: "材料已补正", en: "Material completed" },
  urged: { zh: "提醒敦促", en: "Reminder sent" },
  interviewed: { zh: "约谈", en: "Interview called" },
  extended: { zh: "延长核查期限", en: "Time to conclude extended" },
});

/** What the day means in each of a complaint's steps, and in a reminder or an interview. */
export const complaintDayNames = catalogue({
  "completion-asked": { zh: "补正期限", en: "To be completed by" },
  completed: { zh: "补正日期", en: "Completed on" },
  urged: { zh: "反馈期限", en: "To report back by" },
  interviewed: { zh: "约谈日期", en: "Day of the interview" },
  extended: { zh: "核查期限", en: "To be concluded by" },
});
