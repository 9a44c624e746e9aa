import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "举报受理", en: "Complaints received" },
  lead: { zh: "受理之前，被举报的单位不会得知。", en: "No unit hears of a complaint until it is accepted." },
  orders: { zh: "审查工单", en: "Work orders" },
  none: { zh: "还没有收到举报。", en: "No complaint has come in yet." },
  record: { zh: "登记举报", en: "Record a complaint" },
  direct: {
    zh: "举报涉及本单位自身的，请直接下发工单，只有负责人能看到举报人",
    en: "If it is about your own office, issue an order at once, so that only its owner sees the complainant",
  },
  receiver: { zh: "接收网上举报的机构", en: "Institution that receives the public form" },
  receiverHint: { zh: "填写机构全称。留空则关闭网上举报。", en: "Its full name. Leave it empty to turn the form off." },
  saved: { zh: "已保存。", en: "Saved." },
  anonymous: { zh: "匿名", en: "Anonymous" },
  order: { zh: "查看工单", en: "Open the work order" },
  accept: { zh: "受理并下发工单", en: "Accept, and issue an order" },
  askForMore: { zh: "要求补正", en: "Ask for more" },
  recordMore: { zh: "登记补正材料", en: "Record what was supplied" },
  transfer: { zh: "移送", en: "Transfer" },
  decline: { zh: "不予核查", en: "Decline to check" },
  reply: { zh: "答复举报人", en: "Reply to the complainant" },
  text: { zh: "告知举报人的内容", en: "What the complainant is told" },
  textHint: {
    zh: "举报人凭查询码可以看到，保存后不能修改。",
    en: "The complainant reads this by the code. It cannot be changed.",
  },
  transferHint: {
    zh: "请写明移送到哪个单位。系统只作记录，材料须另行送达。",
    en: "Name the office that it goes to. This only records the transfer: send the material yourself.",
  },
});
