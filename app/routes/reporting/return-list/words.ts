import { catalogue } from "#contract/common/wording.ts";

/** What all the screens of data reporting share. */
export const words = catalogue({
  title: { zh: "数据填报", en: "Data reporting" },
  task: { zh: "填报任务", en: "Return" },
  dueOn: { zh: "报送期限", en: "Deadline" },
  dueBy: { zh: "{day} 前报送", en: "Due on {day}" },
  daysLate: { zh: "逾期 {days} 天", en: "Days late: {days}" },
  submittedLate: { zh: "迟报 {days} 天", en: "Submitted late, by days: {days}" },
  submittedAt: { zh: "报送时间", en: "Submitted at" },
  noMatch: { zh: "没有符合条件的记录", en: "Nothing matches" },
  noMatchAdvice: { zh: "请调整或清除查询条件。", en: "Change or clear the filters." },
  name: { zh: "任务名称", en: "Name" },
  note: { zh: "填报要求", en: "Instructions" },
  own: { zh: "{name}（本单位）", en: "{name} (your own)" },
});
