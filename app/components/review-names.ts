/** What the review's enumerations are called on every screen. */
import { catalogue, type Wording } from "#contract/common/wording.ts";

export const statusNames = catalogue({
  queued: { zh: "排队中", en: "Waiting" },
  analysing: { zh: "分析中", en: "Analysing" },
  reviewed: { zh: "已分析", en: "Reviewed" },
  partial: { zh: "部分未读取", en: "Partly read" },
  failed: { zh: "分析失败", en: "Failed" },
});

export const decisionNames = catalogue({
  suspected: { zh: "待核实", en: "Suspected" },
  confirmed: { zh: "已确认", en: "Confirmed" },
  rejected: { zh: "已排除", en: "Rejected" },
});

export const kindNames = catalogue({
  policy: { zh: "政策措施", en: "Policy measure" },
  tender: { zh: "招标文件", en: "Tender document" },
  procurement: { zh: "政府采购文件", en: "Procurement document" },
});

export const stageNames = catalogue({
  draft: { zh: "草案", en: "Draft" },
  "in-force": { zh: "现行有效", en: "In force" },
});

const collected = { zh: "网站采集", en: "Collected" };

/** A collected measure may since have been repealed, which only its page on the website tells. */
export function stageNameOf({ stage, origin }: { stage: keyof typeof stageNames; origin: string }): Wording {
  return origin === "website" ? collected : stageNames[stage];
}

export const reviewWords = catalogue({
  sample: { zh: "示例（虚构）", en: "Sample (fictional)" },
  kind: { zh: "文件类别", en: "Kind of document" },
  detectKind: { zh: "自动识别", en: "Tell from the text" },
  stage: { zh: "文件状态", en: "Stage" },
  stageHint: {
    zh: "草案仅本单位可见；现行有效的文件，上级审查机构也可查看。",
    en: "A draft stays in your institution. Reviewers above can also see a measure in force.",
  },
  noSecrets: { zh: "我确认材料不涉及国家秘密", en: "I confirm that the material contains no state secrets" },
  revision: { zh: "第 {revision} 稿", en: "Version {revision}" },
  openChecks: { zh: "待核对", en: "To check" },
  fromModel: { zh: "大模型提出", en: "From the model" },
  analyseAgain: { zh: "重新分析", en: "Analyse again" },
  downloadOriginal: { zh: "下载原文件", en: "Download original" },
  checkAgain: { zh: "刷新进度", en: "Check again" },
  pageProgress: { zh: "第 {page} 页，共 {pages} 页", en: "Page {page} of {pages}" },
});
