import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { REPORTS } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const duplicateReport: EfficiencyRule = {
  id: "duplicate-report",
  item: "reporting",
  summary: "同一内容多头报送，或线上线下重复填报",
  signs: [
    {
      words: anyOf(
        phrase("分别向 同时向", 6, "、", 24, REPORTS),
        phrase("分别 同时", REPORTS, 10, "、", 10, "[、和及]"),
      ),
      with: ["总结 报表 台账 进[展度] 数据 情况"],
      unless: "事故 突发 应急",
    },
    {
      words: sentence("系统 平台 线上 网上", 6, "填报 录入 报送 上报", 14, "同时 还 仍 另 并", 10, "纸质 线下 书面"),
      with: ["报表 台账 进[展度] 数据 总结 情况"],
    },
    { words: phrase("重复 多头 再次", REPORTS), with: [MUST], unless: "申报 补正 有误" },
  ],
  reason: "该条款规定“{words}”，同一内容须向多处或以多种方式报送。",
  suggestion: "建议确定一个接收单位和一种报送方式，其他单位通过共享取得。",
  flagged: [
    "企业每月分别向发改、工信、统计部门报送生产数据。",
    "各单位在系统填报进度后，还须报送纸质报表。",
    "已录入的数据，各街道须再次填报。",
  ],
  clean: [
    "解决基层多头报送、重复填报的问题。",
    "各单位通过系统填报进度，不再报送纸质报表。",
    "发生事故的，应同时向应急、公安部门报告情况。",
  ],
};
