import { catalogue } from "../wording.ts";

export const workingDayNotices = catalogue({
  "holidays.missing": { zh: "请填写放假日期", en: "Please enter the days off" },
  "holidays.unreadable": {
    zh: "“{text}”不是 {year} 年的日期或假期，请写成“10月1日至7日”的样子",
    en: "“{text}” is not a day or a holiday in {year}. Write it like 10-01 ~ 10-07",
  },
  "holidays.incomplete": {
    zh: "缺少 {day}。请填写全年的放假日期",
    en: "{day} is missing. Please enter the days off of the whole year",
  },
  "holidays.notMakeUp": {
    zh: "{day} 不是周末，或已列为放假日期",
    en: "{day} is not on a weekend, or is listed as a day off",
  },
  "message.holidaysMissing": {
    zh: "系统还没有 {year} 年的节假日安排，工作日暂按周一至周五计算。请按国务院办公厅的通知录入。",
    en: "The holidays of {year} are not known, so Monday to Friday count as working days. Enter them from the State Council's notice.",
  },
  "audit.holidaysSaved": { zh: "录入 {year} 年节假日安排", en: "Entered the holidays of {year}" },
  "audit.holidaysRemoved": { zh: "删除录入的 {year} 年节假日安排", en: "Removed the entered holidays of {year}" },
});
