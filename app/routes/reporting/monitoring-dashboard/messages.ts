import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  title: { zh: "监测分析", en: "Monitoring" },
  scope: { zh: "本机构及下级机构", en: "Your institution and those beneath it" },
  region: { zh: "地区", en: "Region" },
  allRegions: { zh: "全部监测范围", en: "All that I monitor" },

  overview: { zh: "总体情况", en: "Overview" },
  confirmedTitle: { zh: "确认违规文件", en: "Confirmed in violation" },
  suspectedTitle: { zh: "疑似违规文件", en: "Suspected only" },
  receivedTitle: { zh: "已分析文件", en: "Measures analysed" },
  faultedTitle: { zh: "上级确认问题", en: "Faulted by a supervisor" },
  ofRead: { zh: "占已分析", en: "Of those analysed" },
  ofChecked: { zh: "占上级核查", en: "Of those checked" },
  before: { zh: "上期", en: "Period before" },

  nothingYet: { zh: "本期没有收到文件", en: "No measure was received in this period" },
  nothingYetAdvice: {
    zh: "本机构或下级机构审查文件后，这里会显示统计结果。也可以换一个期间或地区。",
    en: "Figures appear once your institution, or one beneath it, reviews a measure. Or try another period or region.",
  },
  startReview: { zh: "去快速审查", en: "Review a measure" },
  nothingRead: { zh: "本期没有已分析的文件", en: "Nothing was analysed in this period" },
  nothingFound: {
    zh: "已分析的文件中没有疑似或确认违规的条款",
    en: "No analysed measure has a suspected or confirmed finding",
  },

  measures: { zh: "件", en: "measures" },
  findings: { zh: "处", en: "findings" },
  outOf: { zh: "共分析 {read} 件", en: "Out of {read} analysed" },
  confirmedShare: { zh: "确认占比", en: "Share confirmed" },
  trend: { zh: "违规文件趋势", en: "Trend of violations" },
  trendNote: { zh: "近八个季度，按收到时间", en: "The last eight quarters, by when received" },
  quarter: { zh: "季度", en: "Quarter" },
  byRisk: { zh: "风险等级分布", en: "Risk levels" },
  byRiskNote: { zh: "含待核实条款", en: "Suspected findings included" },
  risk: { zh: "风险等级", en: "Risk" },
  byCategory: { zh: "问题类型", en: "Problem types" },
  byCategoryNote: { zh: "共分析 {read} 件，一件可涉及多类", en: "Out of {read} analysed; one can have several" },
  category: { zh: "类型", en: "Type" },
  byFindingRisk: { zh: "条款核实情况", en: "Findings by decision" },
  byFindingRiskNote: { zh: "出自已分析的 {read} 件", en: "In {read} measures analysed" },
  byIndustry: { zh: "行业分布", en: "Industries" },
  industry: { zh: "行业", en: "Industry" },
  byRegion: { zh: "地区分布", en: "Regions" },
  bySource: { zh: "文件来源", en: "File sources" },
  source: { zh: "来源", en: "Source" },
  byLevel: { zh: "制定机关层级", en: "Government levels" },
  level: { zh: "层级", en: "Level" },
  byStandard: { zh: "违规分析", en: "Violation analysis" },
  byStandardLead: {
    zh: "涉及文件最多的审查标准。单位：件，共分析 {read} 件。",
    en: "The standards that concern the most measures, out of {read} analysed.",
  },
  standard: { zh: "审查标准", en: "Standard" },

  indexReports: { zh: "指数详情与报告", en: "The index in full, and its reports" },
  cases: { zh: "典型案例", en: "Classic cases" },
  casesLead: {
    zh: "案例库中本期最新的案例，不足时以教学示例补足。",
    en: "The library's latest cases from this period, followed by teaching cases.",
  },
  method: {
    zh: "统计口径：一件政策措施的各稿、抽查副本和整改稿合计为一件，按首次收到的季度计入制定机关所在地区。有已确认条款的计为“确认违规”；没有已确认条款、但有待核实条款的计为“疑似违规”，两者不重复。",
    en: "A measure counts once, with all its versions, spot-check copies and revised texts, in the quarter when it was first received and the region of the unit that issued it. It is “confirmed” if any finding is, and “suspected” if none is but some are undecided.",
  },
});
