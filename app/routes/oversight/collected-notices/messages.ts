import { catalogue } from "#contract/common/wording.ts";

export const noticeWords = catalogue({
  keyword: { zh: "标题、文号或单位", en: "Title, number or unit" },
  state: { zh: "状态", en: "State" },
  highRisk: { zh: "高风险待核实", en: "High risk, undecided" },
  review: { zh: "审查结果", en: "Review" },
  noneYet: { zh: "还没有采集到文件", en: "Nothing has been collected" },
  noneYetAdvice: { zh: "请先在“栏目”中登记一个栏目。", en: "Register a column under Columns first." },
  setAsideNote: {
    zh: "这些文件看来不涉及经营主体，或其审查记录已被删除，因此不计入任务、抽查和统计。搁置有误的，请取回审查。",
    en: "These do not seem to concern businesses, or their review was removed, so they are in no task, sample or figure. Take back any that should be.",
  },
  takeBack: { zh: "取回审查", en: "Take back" },
  takenBack: { zh: "已取回，正在审查。", en: "It is taken back, and is being reviewed." },
  unlisted: { zh: "栏目不再列出", en: "No longer listed" },
  since: { zh: "{day} 发现", en: "seen on {day}" },

  noticeTitle: { zh: "网站文件", en: "Collected notice" },
  address: { zh: "网址", en: "Address" },
  checkedAt: { zh: "上次检查", en: "Last checked" },
  opening: { zh: "开头", en: "Opening" },
  versions: { zh: "采集到的版本", en: "Versions that were fetched" },
  fetchedAt: { zh: "采集时间", en: "Fetched" },
  attachments: { zh: "附件", en: "Attachments" },
  missing: { zh: "未能采集", en: "Not fetched" },
  download: { zh: "下载当时的网页和附件", en: "Download the page and attachments as they were" },
});
