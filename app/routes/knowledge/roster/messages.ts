import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  assign: { zh: "布置", en: "Assign" },
  assignments: { zh: "已布置", en: "Assignments" },
  assignmentsCaption: { zh: "布置对象和截止日期", en: "To whom, and by when" },
  none: {
    zh: "还没有布置。布置后，有关人员会收到消息和到期提醒。",
    en: "It is not assigned yet. Those you assign it to get a message, and reminders.",
  },
  unpublished: {
    zh: "尚未发布，因此不能布置，已有的布置也暂不生效。",
    en: "It is not published, so it cannot be assigned, and any assignment is on hold.",
  },
  to: { zh: "对象", en: "Assigned to" },
  andBeneath: { zh: "{name}及下级机构", en: "{name} and those beneath" },
  includesBeneath: { zh: "包括下级机构", en: "Include the institutions beneath" },
  role: { zh: "角色", en: "Role" },
  by: { zh: "布置单位", en: "Assigned by" },
  dueHint: {
    zh: "含当天。对同一对象再布置一次，即可修改截止日期。",
    en: "The day itself counts. Assign it to the same people again to change their deadline.",
  },
  assigned: { zh: "已布置。需要完成的有 {people} 人。", en: "Assigned. People who have it to do: {people}." },
  unassign: { zh: "取消布置", en: "Withdraw" },
  unassigned: { zh: "已取消布置。", en: "The assignment was withdrawn." },
  people: { zh: "完成情况", en: "Who has done it" },
  peopleCaption: { zh: "人员名单", en: "People" },
  views: { zh: "按状态查看", en: "By state" },
  counted: { zh: "{label}（{count}）", en: "{label} ({count})" },
  notFinished: { zh: "未学完", en: "Not finished" },
  keyword: { zh: "姓名或机构", en: "Name or institution" },
  among: { zh: "范围", en: "Among" },
  involved: { zh: "被布置或已开始的人", en: "Those assigned it or who began it" },
  everyone: { zh: "本机构及下级的所有人", en: "Everyone here and beneath" },
  export: { zh: "导出名单", en: "Export this list" },
  nobody: { zh: "名单中没有人", en: "Nobody is on this list" },
  nobodyAdvice: { zh: "可以查看其他状态，或扩大范围。", en: "Look at another state, or widen the filters." },
});
