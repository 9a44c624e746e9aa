import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "各单位报送情况", en: "The units' returns" },
  progress: { zh: "已报送 {done} / {units} 个单位", en: "Units that have submitted: {done} of {units}" },
  keyword: { zh: "单位名称", en: "Unit's name" },
  edit: { zh: "修改任务", en: "Edit" },
  addUnits: { zh: "增加单位", en: "Add units" },
  changed: { zh: "任务已修改。", en: "The task was changed." },
  remove: { zh: "删除任务", en: "Remove the task" },
  removeWarning: {
    zh: "任务将被删除，各单位会收到消息。已有单位保存过内容的任务不能删除。",
    en: "The task goes, and its units are told. It cannot be removed once a unit has saved anything.",
  },
  removed: { zh: "任务已删除。", en: "The task was removed." },
  excuse: { zh: "移除", en: "Take off" },
  excuseWarning: {
    zh: "{unit}将不再需要报送，也不计入应报单位。",
    en: "{unit} will no longer owe this return, nor count among its units.",
  },
  excused: { zh: "已移除该单位。", en: "The unit was taken off." },
  remind: { zh: "催报", en: "Remind" },
  remindAll: { zh: "催报全部未报单位", en: "Remind all who owe it" },
  reminded: { zh: "已催报 {count} 个单位。", en: "Units reminded: {count}." },
  remindedOn: { zh: "{day} 已催报", en: "Reminded on {day}" },
  unstaffed: { zh: "该单位没有能填报的用户", en: "It has no user who can fill in a return" },
  check: { zh: "审核", en: "Check" },
});
