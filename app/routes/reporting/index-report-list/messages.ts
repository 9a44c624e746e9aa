import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  parts: { zh: "指数报告的栏目", en: "Parts of this screen" },
  reports: { zh: "分析报告", en: "Analysis reports" },
  standing: { zh: "当前指数", en: "The index now" },
  weights: { zh: "权重设置", en: "Weights" },
  publicPage: { zh: "查看公开页面", en: "See the public page" },

  make: { zh: "生成报告", en: "Make a report" },
  makeNow: { zh: "生成草稿", en: "Make the draft" },
  made: {
    zh: "草稿已生成。发布前，其数据随记录更新。",
    en: "The draft is made. Its figures follow the records until it is published.",
  },

  reportTable: { zh: "指数报告列表", en: "List of index reports" },
  keyword: { zh: "标题或地区", en: "Title or region" },
  report: { zh: "报告", en: "Report" },
  state: { zh: "状态", en: "State" },
  publishedOn: { zh: "发布日期", en: "Published" },
  unfixed: { zh: "发布时确定", en: "Fixed when published" },
  export: { zh: "导出", en: "Export" },
  noneYet: { zh: "还没有指数报告", en: "No index reports yet" },
  noneYetAdvice: {
    zh: "点击“生成报告”，选择地区和期间，系统即依据记录写出草稿。",
    en: "Choose “Make a report” and name a region and period. The draft is written from the records.",
  },
  noMatch: { zh: "没有符合条件的报告", en: "No report matches" },
  noMatchAdvice: { zh: "请放宽或清除筛选条件。", en: "Widen the filters, or clear them." },

  weightsLead: {
    zh: "修改后，所有期间的排名和草稿立即按新权重计算；已发布的报告不变。修改记入审计日志。",
    en: "A change applies at once to every period's ranking and to drafts. Published reports keep their own. It is entered in the audit log.",
  },
  partWeights: { zh: "分项权重（%，合计 100）", en: "The parts (%, adding up to 100)" },
  riskWeights: { zh: "一处问题的折算比例（%）", en: "What one problem counts as (%)" },
  byDefault: { zh: "默认 {weight}", en: "{weight} by default" },
  effect: { zh: "{year}年，按已保存的权重计算。", en: "For {year}, by the saved weights." },
  weightsSaved: { zh: "权重已保存。", en: "The weights are saved." },
});
