import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "定制审查", en: "Customised review" },
  lead: {
    zh: "一次审查成批文件，或对现行政策措施随机抽查。",
    en: "Review many documents at once, or spot-check the measures in force.",
  },
  newTask: { zh: "新建任务", en: "New task" },
  create: { zh: "创建任务", en: "Create the task" },
  created: { zh: "任务已创建。请添加要审查的文件。", en: "The task was created. Now add its documents." },
  tasks: { zh: "审查任务", en: "Tasks" },
  taskTable: { zh: "任务列表", en: "List of tasks" },
  keyword: { zh: "名称包含", en: "Name contains" },
  status: { zh: "状态", en: "Status" },
  progress: { zh: "进度", en: "Progress" },
  createdAt: { zh: "创建", en: "Created" },
  handled: { zh: "已处理 {done} / {received}", en: "{done} of {received} done" },
  noDocuments: { zh: "还没有文件", en: "No documents yet" },
  assignedOnly: { zh: "仅含分配给我的文件", en: "Only the documents assigned to me" },
  noneYet: { zh: "还没有审查任务", en: "No tasks yet" },
  noneYetAdvice: {
    zh: "新建一项任务，再上传文件、ZIP 压缩包，或随机抽取现行文件。",
    en: "Create a task, then give it files, a ZIP or a random sample of measures in force.",
  },
  noMatch: { zh: "没有符合条件的任务", en: "Nothing matches" },
  noMatchAdvice: { zh: "请放宽或清除查询条件。", en: "Widen the filters, or clear them." },

  name: { zh: "任务名称", en: "Task name" },
  note: { zh: "说明", en: "Note" },
  scope: { zh: "审查范围", en: "Scope" },
  scopeHint: {
    zh: "随机抽查只从此范围内抽取，留空即不限。上传的文件都会审查，日期或类型不符的会标出。",
    en: "A random sample is drawn from within this; what is left empty is no limit. Every uploaded file is reviewed, and marked if its date or type lies outside.",
  },
  regions: { zh: "地区", en: "Regions" },
  periodFrom: { zh: "发文起始日", en: "Issued from" },
  periodTo: { zh: "发文截止日", en: "Issued until" },
  documentTypes: { zh: "文件类型", en: "Document types" },
  categories: { zh: "适用的审查标准", en: "Standards to apply" },
  categoriesHint: {
    zh: "任务只统计所选标准下的问题。其他标准下的问题单列，不会算作未发现疑似条款。",
    en: "The task counts findings under these. A document with findings under others is shown apart, never as clean.",
  },
  watchWords: { zh: "关注词", en: "Watch words" },
  watchWordsHint: {
    zh: "每行一个，或用顿号、逗号分隔。含有这些词的文件单独统计，不算作问题。",
    en: "One a line, or between commas. Documents that hold them are counted apart; a watch word is not a finding.",
  },
  anyScope: { zh: "范围不限", en: "Any region, period and type" },
  since: { zh: "{from} 起", en: "From {from}" },
  until: { zh: "至 {to}", en: "Until {to}" },
  between: { zh: "{from} 至 {to}", en: "{from} to {to}" },
});
