import { catalogue } from "#contract/common/wording.ts";

export const workOrderNotices = catalogue({
  "order.titleMissing": { zh: "请填写工单标题", en: "Please enter the order's title" },
  "order.requestMissing": { zh: "请填写办理要求", en: "Please say what the unit is asked to do" },
  "order.complaintMissing": { zh: "请填写举报内容", en: "Please enter what the complaint says" },
  "order.textMissing": { zh: "请填写具体内容", en: "Please write something here" },
  "order.unitMissing": { zh: "请选择本单位或下级单位", en: "Please choose your own institution or one beneath it" },
  "order.unitUnstaffed": {
    zh: "该单位没有可以办理工单的账号，请先由管理员添加",
    en: "Nobody at this unit can answer a work order. Have an administrator add an account first",
  },
  "order.ownerMissing": { zh: "请选择本单位的审查人员", en: "Please choose a reviewer of your own institution" },
  "order.expertMissing": { zh: "请选择专家", en: "Please choose an expert" },
  "order.handlingMissing": { zh: "请选择处理方式", en: "Please choose how the document was handled" },
  "order.outcomeMissing": { zh: "请选择核查结果", en: "Please choose the outcome of the verification" },
  "order.findingsMissing": { zh: "请至少勾选一个已确认的问题", en: "Please tick at least one confirmed finding" },
  "order.findingUnconfirmed": {
    zh: "所选问题中有的已不是“已确认”状态，请刷新后重新选择",
    en: "One of these findings is no longer confirmed. Reload the page and choose again",
  },
  "order.findingTaken": {
    zh: "{location}的问题已列入尚未办结的工单 {number}",
    en: "The finding at {location} is already in work order {number}, which is not closed",
  },
  "order.foreignDraft": {
    zh: "这是其他单位的草案，工单只能发给该单位",
    en: "This is another unit's draft, so the order can go only to that unit",
  },
  "order.dayPassed": { zh: "期限不能早于今天", en: "The deadline cannot be before today" },
  "order.dayAhead": { zh: "日期不能晚于今天", en: "This day cannot be after today" },
  "order.dayTooEarly": { zh: "日期不能早于 {day}", en: "This day cannot be before {day}" },
  "order.afterConclusion": {
    zh: "答复期限不能晚于举报的核查期限 {day}",
    en: "The answer cannot be due after {day}, when the complaint must be concluded",
  },
  "order.extendFirst": {
    zh: "答复期限不能晚于举报的核查期限 {day}。如需更多时间，请先延长核查期限",
    en: "The answer cannot be due after {day}, when the complaint must be concluded. Extend that time first",
  },
  "order.keepsDocument": {
    zh: "此文件是工单的依据或答复，须留档，不能删除。",
    en: "A work order rests on this document or was answered with it, so it is kept on record and cannot be removed.",
  },
  "order.keepsTask": {
    zh: "已就此任务的文件下发工单，任务须留档，不能删除。您可以结束此任务。",
    en: "Work orders were issued on this task's documents, so it is kept on record. You can finish it instead.",
  },
  "order.revisionMissing": { zh: "处理方式为修订的，请上传修订后的文本", en: "Please upload the revised text" },
  "order.isOpen": {
    zh: "此工单正在等待承办单位答复，现在不能这样办理。",
    en: "This order is waiting for the unit's answer, so that cannot be done now.",
  },
  "order.isAnswered": {
    zh: "此工单已经答复，正在等待核查。如需补充，请添加说明。",
    en: "This order has been answered, and is waiting to be verified. To say more, add a note.",
  },
  "order.isClosed": { zh: "此工单已办结，不能再办理。", en: "This order is closed, and takes no further steps." },
  "order.changed": {
    zh: "在您填写期间，此工单有了新的进展。您的文字仍在下方，尚未保存。",
    en: "This order changed while you were writing. Your text is still below, and is not saved.",
  },
  "order.noCompletionAsked": {
    zh: "没有要求举报人补正材料。",
    en: "The complainant has not been asked to complete the material.",
  },

  "message.order.issued": {
    zh: "新工单 {number}“{title}”，请于 {day} 前答复。",
    en: "New work order {number}, “{title}”. Please answer by {day}.",
  },
  "message.order.assigned": {
    zh: "工单 {number}“{title}”由您负责。",
    en: "Work order {number}, “{title}”, is now yours.",
  },
  "message.order.moved": {
    zh: "工单 {number}“{title}”的答复期限改为 {day}。",
    en: "Work order {number}, “{title}”, is now due on {day}.",
  },
  "message.order.answered": {
    zh: "工单 {number}“{title}”已答复，请核查。",
    en: "Work order {number}, “{title}”, was answered. Please verify it.",
  },
  "message.order.revisionAnalysed": {
    zh: "工单 {number}“{title}”的修订文本分析结束，请查看结果。",
    en: "The analysis of the revised text for work order {number}, “{title}”, has ended.",
  },
  "message.order.sentBack": {
    zh: "工单 {number}“{title}”被退回，请于 {day} 前重新答复。",
    en: "Work order {number}, “{title}”, was sent back. Please answer again by {day}.",
  },
  "message.order.closed": { zh: "工单 {number}“{title}”已办结。", en: "Work order {number}, “{title}”, was closed." },
  "message.order.note": {
    zh: "工单 {number}“{title}”有新的说明。",
    en: "Work order {number}, “{title}”, has a new note.",
  },
  "message.order.expertAsked": {
    zh: "请您就工单 {number}“{title}”提出专家意见。",
    en: "Your opinion is asked on work order {number}, “{title}”.",
  },
  "message.order.opinion": {
    zh: "专家已就工单 {number}“{title}”提出意见。",
    en: "An expert has given an opinion on work order {number}, “{title}”.",
  },
  "message.answer.soon": {
    zh: "工单 {number}“{title}”的答复期限为 {day}，即将到期。",
    en: "The answer to work order {number}, “{title}”, is due on {day}.",
  },
  "message.answer.overdue": {
    zh: "工单 {number}“{title}”已逾期，答复期限为 {day}。",
    en: "Work order {number}, “{title}”, is overdue: its answer was due on {day}.",
  },
  "message.completion.soon": {
    zh: "工单 {number} 的举报材料补正期限为 {day}，即将到期。",
    en: "The complaint of work order {number} is to be completed by {day}.",
  },
  "message.completion.overdue": {
    zh: "工单 {number} 的举报材料未在 {day} 前补正。",
    en: "The complaint of work order {number} was not completed by {day}.",
  },
  "message.conclusion.soon": {
    zh: "工单 {number} 的举报须于 {day} 前作出核查结论。",
    en: "The complaint of work order {number} must be concluded by {day}.",
  },
  "message.conclusion.overdue": {
    zh: "工单 {number} 的举报已超过核查期限 {day}。",
    en: "The complaint of work order {number} is overdue: it was to be concluded by {day}.",
  },

  "audit.order.issued": { zh: "下发工单 {number}", en: "Issued work order {number}" },
  "audit.order.taken": { zh: "签收工单 {number}", en: "Took up work order {number}" },
  "audit.order.answered": { zh: "答复工单 {number}", en: "Answered work order {number}" },
  "audit.order.sent-back": { zh: "退回工单 {number}", en: "Sent back work order {number}" },
  "audit.order.closed": { zh: "办结工单 {number}", en: "Closed work order {number}" },
  "audit.order.note": { zh: "为工单 {number} 添加说明", en: "Added a note to work order {number}" },
  "audit.order.changed": {
    zh: "调整工单 {number} 的负责人或期限",
    en: "Changed the owner or deadline of work order {number}",
  },
  "audit.order.expert-asked": { zh: "就工单 {number} 征询专家意见", en: "Asked an expert about work order {number}" },
  "audit.order.opinion": { zh: "就工单 {number} 提出专家意见", en: "Gave an opinion on work order {number}" },
  "audit.order.completion-asked": {
    zh: "要求补正工单 {number} 的举报材料",
    en: "Asked for the complaint of work order {number} to be completed",
  },
  "audit.order.completed": {
    zh: "登记工单 {number} 的举报材料已补正",
    en: "Recorded that the complaint of work order {number} was completed",
  },
  "audit.order.extended": {
    zh: "延长工单 {number} 的核查期限",
    en: "Extended the time to conclude work order {number}",
  },
  "audit.orderAttachmentDownloaded": {
    zh: "下载工单 {number} 的附件",
    en: "Downloaded an attachment of work order {number}",
  },
});
