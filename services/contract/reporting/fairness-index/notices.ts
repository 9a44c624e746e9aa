import { catalogue } from "#contract/common/wording.ts";

export const fairnessIndexNotices = catalogue({
  "index.badWeight": { zh: "请填写 0 至 100 的整数", en: "Please enter a whole number from 0 to 100" },
  "index.badRiskWeight": { zh: "请填写 1 至 100 的整数", en: "Please enter a whole number from 1 to 100" },
  "index.weightsTotal": {
    zh: "四个分项的权重之和应为 100，现为 {total}。",
    en: "The weights of the four parts must add up to 100. They add up to {total}.",
  },
  "index.riskOrder": {
    zh: "较低风险的折算比例不能大于较高风险的。",
    en: "A lower risk cannot count for more than a higher one.",
  },
  "index.changed": {
    zh: "在您编辑期间，他人保存了修改。您填写的内容仍在下方，尚未保存。",
    en: "Someone else saved a change while you were editing. What you typed is still below, and is not saved.",
  },
  "index.periodAhead": { zh: "该期间尚未开始。", en: "This period has not begun." },
  "index.foreignRegion": {
    zh: "只能为本机构所在地区及其下辖地区生成报告。",
    en: "You can make a report only for your institution's region, or one beneath it.",
  },
  "index.notSupervisor": {
    zh: "该地区有不归本机构管理的机构，请由上级机构的管理员发布。",
    en: "Some institutions in this region are not beneath yours. An administrator above must publish the report.",
  },
  "index.frozen": {
    zh: "报告一经发布即不能修改、删除或再次发布。如需更正，请撤回后另行生成一份。",
    en: "Once published, a report cannot be changed, removed or published again. To correct it, withdraw it and make another.",
  },
  "index.stale": {
    zh: "您打开报告后，数据或文字有了变化，因此没有发布。请关闭此窗口，核对后再发布。",
    en: "The figures or the text changed after you opened the report, so it was not published. Close this, and check it first.",
  },
  "index.alreadyPublished": {
    zh: "该地区同一期间已有一份公开的报告，请先将其撤回。",
    en: "A report on this region and period is already published. Withdraw that one first.",
  },
  "index.notPublished": {
    zh: "该报告未在公开状态，无需撤回。",
    en: "This report is not public, so it cannot be withdrawn.",
  },
  "audit.indexWeightsSet": {
    zh: "设置指数权重：合规 {compliance}、整改 {rectification}、及时 {timeliness}、覆盖 {coverage}；高、中、低风险 {high}、{medium}、{low}",
    en: "Set the index's weights: compliance {compliance}, rectification {rectification}, timeliness {timeliness}, coverage {coverage}; risks {high}, {medium}, {low}",
  },
  "audit.indexReportMade": { zh: "生成指数报告", en: "Made an index report" },
  "audit.indexReportEdited": { zh: "修改指数报告", en: "Edited an index report" },
  "audit.indexReportRemoved": { zh: "删除指数报告草稿", en: "Removed a draft index report" },
  "audit.indexReportExported": { zh: "下载指数报告", en: "Downloaded an index report" },
  "audit.indexReportPublished": { zh: "发布指数报告", en: "Published an index report" },
  "audit.indexReportWithdrawn": { zh: "撤回指数报告", en: "Withdrew an index report" },
});
