import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "网站采集", en: "Collecting" },
  lead: {
    zh: "登记各单位网站上的政策栏目，系统会定期采集其中新增和修改的文件，连同附件一并审查。",
    en: "Register the policy columns of units' websites. What is new or changed there is fetched and reviewed, with its attachments.",
  },
  columns: { zh: "栏目", en: "Columns" },
  notices: { zh: "采集的文件", en: "Collected notices" },
  columnTable: { zh: "已登记的栏目", en: "Registered columns" },
  keyword: { zh: "栏目、单位或网址", en: "Column, unit or address" },
  noneYet: { zh: "还没有登记栏目", en: "No column is registered" },
  noneYetAdvice: {
    zh: "选择“登记栏目”，填写某个单位列出政策文件的网页。登记之前，系统不会访问任何网站。",
    en: "Choose “Register a column”, and give the page on which a unit lists its policies. Until then no website is contacted.",
  },
  noMatch: { zh: "没有符合条件的内容", en: "Nothing matches" },
  noMatchAdvice: { zh: "请换一个条件，或清除条件。", en: "Try other filters, or clear them." },

  register: { zh: "登记栏目", en: "Register a column" },
  unit: { zh: "发布单位", en: "Unit" },
  unitHint: {
    zh: "本单位或下级单位的名称，可只填其中一部分。采集的文件计为该单位的措施。",
    en: "Your institution or one beneath it; a part of its name will do. What is collected counts as that unit's.",
  },
  address: { zh: "栏目页网址", en: "Address of the column" },
  addressHint: {
    zh: "列出文件标题和日期的第一页。预览需要几秒钟。",
    en: "The first page of the list of titles and dates. The preview takes a few seconds.",
  },
  preview: { zh: "预览", en: "Preview" },
  previewTitle: { zh: "预览：将要采集的文件", en: "Preview of what would be collected" },
  previewWhole: {
    zh: "栏目共 {pages} 页，列出 {count} 份文件。",
    en: "The column lists {count} documents on {pages} pages.",
  },
  previewPart: { zh: "前 {pages} 页列出 {count} 份文件。", en: "The first {pages} pages list {count} documents." },
  pageCount: { zh: "栏目自称共有 {pages} 页。", en: "The column says that it has {pages} pages." },
  firstRead: {
    zh: "已试读第一份：文号 {number}，附件 {attachments}。",
    en: "The first was fetched as a trial. Number: {number}. Attachments: {attachments}.",
  },
  firstFailed: { zh: "第一份文件未能打开：{why}", en: "The first document could not be fetched. {why}" },
  nothing: { zh: "无", en: "none" },
  documentTitle: { zh: "标题", en: "Title" },
  date: { zh: "日期", en: "Date" },
  name: { zh: "栏目名称", en: "Name of the column" },
  schedule: { zh: "采集周期", en: "Schedule" },
  start: { zh: "保存并开始采集", en: "Save and start collecting" },
  registered: { zh: "栏目已登记，正在采集。", en: "The column is registered, and is being collected." },

  lastRound: { zh: "上次采集", en: "Last collected" },
  busy: { zh: "正在采集", en: "Collecting" },
  nextRound: { zh: "下次：{day}", en: "Next: {day}" },
  unchecked: { zh: "上次未能复查", en: "Last check failed" },
  collectNow: { zh: "立即采集", en: "Collect now" },
  asked: { zh: "已开始采集。", en: "Collecting has begun." },
  edit: { zh: "修改", en: "Edit" },
  editTitle: { zh: "修改栏目", en: "Edit the column" },
  edited: { zh: "栏目已修改。", en: "The column is changed." },
  remove: { zh: "删除", en: "Remove" },
  removeTitle: { zh: "删除栏目", en: "Remove the column" },
  removeWarning: {
    zh: "“{name}”还没有采集到文件，删除后不再采集。",
    en: "Nothing has been fetched from “{name}”. It will no longer be collected.",
  },
  removed: { zh: "栏目已删除。", en: "The column is removed." },
});
