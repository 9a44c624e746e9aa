/** What the dashboard and the lists behind it call the same things. */

import type { Translate } from "#app/components/words.ts";
import { riskNames } from "#contract/common/findings.ts";
import { periodWording } from "#contract/common/periods.ts";
import { catalogue } from "#contract/common/wording.ts";
import type { CountedFilters, Overview, RegionOption } from "#contract/reporting/monitoring-dashboard/endpoints.ts";

export const countNames = catalogue({
  measures: { zh: "收到文件", en: "Received" },
  read: { zh: "已分析", en: "Analysed" },
  reviewed: { zh: "全文已分析", en: "Read whole" },
  partial: { zh: "部分未读取", en: "Partly read" },
  failed: { zh: "分析失败", en: "Failed" },
  pending: { zh: "等待分析", en: "Waiting" },
  confirmed: { zh: "确认违规", en: "Confirmed" },
  suspected: { zh: "疑似违规", en: "Suspected" },
  confirmedFindings: { zh: "已确认条款", en: "Confirmed findings" },
  suspectedFindings: { zh: "待核实条款", en: "Suspected findings" },
  rejectedFindings: { zh: "已排除条款", en: "Rejected findings" },
  inForceReviewed: { zh: "已审查的现行政策措施", en: "In force and reviewed" },
  checked: { zh: "上级核查", en: "Checked from above" },
  faulted: { zh: "上级确认问题", en: "Faulted from above" },
  faultsHigh: { zh: "上级确认高风险问题", en: "Faulted from above, at high risk" },
  faultsMedium: { zh: "上级确认中风险问题", en: "Faulted from above, at medium risk" },
  faultsLow: { zh: "上级确认低风险问题", en: "Faulted from above, at low risk" },
});

export const measureRiskNames = catalogue({
  ...riskNames,
  questions: { zh: "仅有待核实事项", en: "Only open questions" },
  unread: { zh: "部分未读，风险未定", en: "Partly read, risk unknown" },
});

export const sourceNames = catalogue({
  upload: { zh: "本单位上传", en: "Uploaded by the unit" },
  paste: { zh: "本单位粘贴文本", en: "Pasted by the unit" },
  task: { zh: "定制审查归集", en: "Collected in a task" },
  website: { zh: "网站采集", en: "Collected from a website" },
  "work-order": { zh: "随工单报送", en: "Sent with a work order" },
});

export const regionWords = catalogue({
  region: { zh: "地区", en: "Region" },
  ownLevel: { zh: "{name}本级", en: "{name} (own level)" },
  everywhere: { zh: "全部地区", en: "All regions" },
});

export function regionName(t: Translate, { name, isOwnLevel }: RegionOption): string {
  return isOwnLevel ? t(regionWords.ownLevel, { name }) : name;
}

/** 杭州市 · 2026年第2季度 */
export function viewName(t: Translate, view: Pick<Overview, "regions" | "year" | "quarter">): string {
  const regions = view.regions.map((region) => regionName(t, region)).join("、") || t(regionWords.everywhere);
  return `${regions} · ${t(periodWording(view))}`;
}

export function addressOf(path: string, filters: Partial<CountedFilters>): string {
  const given = Object.entries(filters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given)}`;
}

/** The address of the measures behind a number, in the dashboard's region and period unless `which` names others. */
export type ListLink = (which: Partial<CountedFilters>) => string;
