import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { REPORTS } from "../concepts.ts";
import type { EfficiencyRule } from "../rule.ts";

export const frequentReport: EfficiencyRule = {
  id: "frequent-report",
  item: "reporting",
  summary: "要求按日、按周报送，或没有情况也要报送",
  signs: [
    {
      words: sentence("每[日天周] 每个?工作日 每半个?月 每[两三][天日] 逐日 按[日周] 每星期", 22, REPORTS),
      with: ["进[展度] 情况 数据 报表 台账 信息 总结 小结 动态 材料 照片"],
      unless: "汛 疫 应急 突发 事故 灾 预警 供应商 中标 乙方 采购人",
    },
    {
      words: anyOf(phrase("实行 建立 执行 落实", 8, "日报 周报 日调度 零报告"), "[一每]日一报 [一每]周一报"),
      unless: "汛 疫 应急 突发 事故 灾 预警",
    },
    { words: sentence("无 没有", 4, "情况 进展 变化 变动 数据", 6, "也 仍 亦 均", 4, REPORTS) },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，报送频次高，又不以有无新情况为条件，加重基层和企业负担。",
  suggestion: "建议降低频次，改为有情况时报告或按季度汇总，并写明报送的截止日期；能从系统取得的数据不再报送。",
  flagged: ["各乡镇每日下午5点前报送工作进展。", "招商工作实行周报制度。", "没有新情况的也要按时上报。"],
  clean: [
    "不得要求基层每日报送工作进展。",
    "汛期各乡镇每日报送雨情信息。",
    "各单位每年年底报送一次工作情况。",
    "取消每周报送进度的要求。",
  ],
};
