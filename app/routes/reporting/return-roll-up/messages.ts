import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  export: { zh: "导出汇总表和台账", en: "Export with the ledger" },
  scope: { zh: "计入范围", en: "What is counted" },
  allSubmitted: { zh: "全部已报送的", en: "All submitted returns" },
  partial: {
    zh: "有 {count} 个单位未计入，以下合计并不完整。未计入不等于零。",
    en: "These totals are not complete, and a unit that is not counted is not a zero. Units not counted: {count}.",
  },
  unit: { zh: "单位：件", en: "In measures" },
  nothing: { zh: "还没有可汇总的报表", en: "Nothing to add up yet" },
  nothingAdvice: { zh: "有单位报送后，这里会显示合计。", en: "The totals appear here once a unit's return counts." },
  corrected: { zh: "有更正", en: "Corrected" },
});
