import { catalogue } from "#contract/common/wording.ts";

export const complaintNotices = catalogue({
  "complaint.closed": { zh: "本站尚未开通网上举报。", en: "This site does not take complaints online." },
  "complaint.subjectMissing": { zh: "请填写所举报的政策措施", en: "Please name the measure" },
  "complaint.codeUnknown": { zh: "查询码不正确，请核对后再试", en: "No complaint has this code. Please check it" },
  "complaint.tooMany": {
    zh: "操作过于频繁，请 {minutes} 分钟后再试。",
    en: "Too many attempts. Please try again in {minutes} minutes.",
  },
  "complaint.full": { zh: "今天收到的举报已达上限，请明天再试。", en: "No more complaints can be taken today." },
  "complaint.filesFull": {
    zh: "暂时无法接收附件，请先不带附件提交",
    en: "Attachments cannot be taken just now. Please send it without them",
  },
  "complaint.fileTooLarge": {
    zh: "每个附件不能超过 {megabytes} MB",
    en: "An attachment can have {megabytes} MB at most",
  },
  "complaint.wrongState": {
    zh: "此举报已有新的进展，现在不能这样办理。",
    en: "This complaint has moved on, so that cannot be done now.",
  },
  "complaint.groundMissing": { zh: "请选择不予核查的理由", en: "Please choose the ground" },
  "complaint.notLapsed": {
    zh: "只有要求补正且期限已过，才能选择此理由",
    en: "This ground needs a request for more whose time has run out",
  },
  "complaint.notSupplied": { zh: "举报人补正后，才能选择此理由", en: "This ground needs more to have been supplied" },
  "complaint.notConcluded": { zh: "请先办结工单，再答复举报人。", en: "Close the work order before replying." },
  "complaint.receiverUnknown": {
    zh: "请填写一个机构的全称。该名称须唯一，且该机构须有审查人员或管理员",
    en: "Enter the full name of exactly one institution that has a reviewer or an administrator",
  },
  "order.officialMissing": { zh: "请填写负责人的姓名和职务", en: "Please enter the head's name and post" },
  "order.notOverdue": {
    zh: "此工单没有逾期，不能这样办理。",
    en: "This order is not overdue, so that cannot be done.",
  },
  "message.order.urged": {
    zh: "工单 {number}“{title}”已逾期，下发单位发来提醒敦促函。",
    en: "Work order {number}, “{title}”, is overdue, and its issuer has sent a letter of reminder.",
  },
  "message.order.interviewed": {
    zh: "工单 {number}“{title}”已逾期，下发单位发来约谈通知。",
    en: "Work order {number}, “{title}”, is overdue, and its issuer has called an interview.",
  },
  "audit.order.urged": { zh: "就工单 {number} 提醒敦促", en: "Sent a reminder on work order {number}" },
  "audit.order.interviewed": { zh: "就工单 {number} 通知约谈", en: "Called an interview on work order {number}" },
  "audit.complaint.recorded": { zh: "登记举报", en: "Recorded a complaint" },
  "audit.complaint.asked": { zh: "要求补正举报材料", en: "Asked a complainant for more" },
  "audit.complaint.supplied": { zh: "登记举报的补正材料", en: "Recorded what a complainant supplied" },
  "audit.complaint.accepted": { zh: "受理举报", en: "Accepted a complaint" },
  "audit.complaint.transferred": { zh: "移送举报", en: "Transferred a complaint" },
  "audit.complaint.declined": { zh: "决定对举报不予核查", en: "Decided not to check a complaint" },
  "audit.complaint.replied": { zh: "答复举报人", en: "Replied to a complainant" },
  "audit.complaint.downloaded": { zh: "下载举报的附件", en: "Downloaded a complaint's attachment" },
  "audit.complaint.opened": { zh: "指定{name}接收网上举报", en: "Named {name} to receive complaints" },
  "audit.complaint.shut": { zh: "关闭网上举报", en: "Turned the public complaint form off" },
});
