import { catalogue } from "#contract/common/wording.ts";

export const indexWords = catalogue({
  title: { zh: "公平竞争指数", en: "Fair-competition index" },
  unofficial: {
    zh: "本指数依据本系统记录的数据计算，不是官方指数。",
    en: "This index is worked out from this system's records. It is not an official index.",
  },
  ranking: { zh: "指数排名", en: "Ranking" },
  rankingIn: { zh: "{region}各地区排名", en: "Ranking in {region}" },
  map: { zh: "指数地图", en: "Index map" },
  reports: { zh: "指数报告", en: "Index reports" },
  region: { zh: "地区", en: "Region" },
  country: { zh: "全国", en: "All provinces" },
  period: { zh: "期间", en: "Period" },
  score: { zh: "指数", en: "Index" },
  checked: { zh: "核查件数", en: "Checked" },
  unranked: { zh: "数据不足", en: "Too little data" },
  whyUnranked: {
    zh: "本期经上级核查 {checked} 件，满 {fewest} 件才计算指数。",
    en: "{checked} measures were checked by a supervisor. A score takes {fewest}.",
  },
  pdf: { zh: "下载 PDF", en: "Download PDF" },
  views: { zh: "报告版本", en: "Versions of the report" },
  visual: { zh: "可视化报告", en: "Visual report" },
  text: { zh: "报告正文", en: "Text" },
});

export const indexReportStateNames = catalogue({
  draft: { zh: "草稿", en: "Draft" },
  published: { zh: "已发布", en: "Published" },
  withdrawn: { zh: "已撤回", en: "Withdrawn" },
});
