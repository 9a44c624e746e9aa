import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "公平竞争审查举报", en: "Complain about a measure" },
  lead: {
    zh: "举报由{name}接收。可以匿名；请如实反映，不要提交涉密材料。",
    en: "Complaints go to {name}. You can stay anonymous. Please be truthful, and send nothing secret.",
  },
  closed: {
    zh: "本站尚未开通网上举报。已有查询码的，仍可查询。",
    en: "This site takes no complaints online. A tracking code still works.",
  },
  subject: { zh: "政策措施及其制定单位", en: "The measure, and who issued it" },
  wording: { zh: "举报内容", en: "What is wrong with it" },
  complainant: { zh: "举报人", en: "Complainant" },
  contact: { zh: "联系方式", en: "Contact" },
  files: { zh: "附件", en: "Attachments" },
  filesHint: { zh: "最多 {most} 个，每个不超过 {megabytes} MB。", en: "Up to {most} files of {megabytes} MB each." },
  send: { zh: "提交举报", en: "Send the complaint" },
  code: { zh: "查询码", en: "Tracking code" },
  keepCode: {
    zh: "举报已收到。查询码只显示这一次，遗失后无法找回，请抄写或打印保存。",
    en: "The complaint was received. Its code is shown only now and cannot be recovered, so copy or print it.",
  },
  follow: { zh: "查询进展", en: "Follow a complaint" },
  state: { zh: "状态", en: "State" },
  receiver: { zh: "接收单位", en: "Received by" },
  receivedOn: { zh: "收到日期", en: "Received on" },
  concludeBy: { zh: "核查期限", en: "To be concluded by" },
  completeBy: { zh: "补正期限", en: "To be completed by" },
  ground: { zh: "理由", en: "Ground" },
  more: { zh: "补正内容", en: "What you can add" },
  supply: { zh: "提交补正", en: "Send more" },
});
