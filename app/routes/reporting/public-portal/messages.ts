import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  headline: {
    zh: "让每一份政策，先过公平竞争这一关",
    en: "Check every measure for fair competition before it is issued",
  },
  introduction: {
    zh: "上传政策措施、招标文件或政府采购文件。系统逐条标出疑似违反审查标准的条款，注明依据，给出修改建议。",
    en: "Upload a policy, a tender or a procurement document. Each clause that may break a standard is marked, with its citation and a suggested fix.",
  },
  begin: { zh: "开始审查", en: "Start a review" },
  steps: { zh: "三步完成一次审查", en: "A review in three steps" },
  upload: { zh: "上传文件", en: "Upload" },
  uploadText: {
    zh: "支持 Word、WPS、PDF、OFD 和扫描件，也可直接粘贴文字。",
    en: "Word, WPS, PDF, OFD and scans are all read, and so is pasted text.",
  },
  decide: { zh: "逐条核实", en: "Decide" },
  decideText: {
    zh: "对照原文确认或排除每一处疑似问题，也可补充自己的发现。",
    en: "Confirm or reject each finding beside the text, and add your own.",
  },
  letter: { zh: "出具建议函", en: "Write the letter" },
  letterText: {
    zh: "已确认的问题自动写入建议函，按公文格式下载。",
    en: "Confirmed findings become an advice letter in the official layout.",
  },
  scope: { zh: "审查范围", en: "What is checked" },

  more: { zh: "更多", en: "More" },
  unavailable: { zh: "暂时无法显示，请稍后刷新。", en: "This cannot be shown just now. Reload in a moment." },
  counts: { zh: "审查概况", en: "Reviews so far" },
  countsIn: { zh: "{region}审查概况", en: "Reviews in {region}" },
  changeRegion: { zh: "切换地区", en: "Change region" },
  region: { zh: "地区（填“全国”查看全部）", en: "Region, or 全国 for everywhere" },
  inYear: { zh: "其中 {year} 年 {count} 件", en: "{count} in {year}" },
  ofChecked: { zh: "占经核查的 {share}", en: "{share} of those checked" },
  noReviews: { zh: "暂无审查数据", en: "Nothing has been reviewed here yet" },
  noReviewsHint: {
    zh: "各单位完成审查后，这里将显示审查数量、指数排名和常见问题。门户只显示汇总数字，不显示任何文件。",
    en: "Counts, the ranking and common problems show once offices review. The portal shows totals, and never a document.",
  },
  noReports: { zh: "本地区暂无已发布的报告。", en: "No report on this region has been published." },
  rankingOf: { zh: "{year} 年指数排名", en: "Ranking for {year}" },
  activity: { zh: "最新审查动态", en: "Recent activity" },
  noActivity: { zh: "近 30 日没有审查活动。", en: "Nothing in the last 30 days." },
  terms: { zh: "常见问题词云", en: "Common problems" },
  termsLead: {
    zh: "按上级在现行政策措施中确认的问题归类，数字为问题处数，不含各单位自查发现的问题。",
    en: "Problems that a supervisor confirmed in measures in force, by kind. What offices caught themselves is left out.",
  },
  noTerms: { zh: "暂无经上级确认的问题。", en: "No supervisor has confirmed a problem." },
  today: { zh: "今日访问", en: "Visits today" },
  last30Days: { zh: "近 30 日", en: "In 30 days" },
  total: { zh: "累计访问", en: "In all" },
});

export const countNames = catalogue({
  reviewed: { zh: "已审查文件（件）", en: "Measures reviewed" },
  inForce: { zh: "其中现行政策措施（件）", en: "In force and read whole" },
  checked: { zh: "经上级核查（件）", en: "Checked by a supervisor" },
  confirmed: { zh: "核查确认有问题（件）", en: "With a problem that it confirmed" },
});

export const activityNames = catalogue({
  draft: { zh: "审查了一件草案", en: "reviewed a draft" },
  "in-force": { zh: "审查了一件现行政策措施", en: "reviewed a measure in force" },
  concluded: { zh: "办结了一件送审", en: "concluded a submission" },
  closed: { zh: "办结了一张工单", en: "closed a work order" },
});
