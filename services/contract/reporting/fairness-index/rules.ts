/** The index's formula in words, for the pages and for a report's last section. */

import { catalogue, type Language, word } from "#contract/common/wording.ts";
import { FEWEST_CHECKED, SMOOTHING, type Weights } from "./values.ts";

const rules = catalogue({
  total: {
    zh: "指数 = 合规程度 × {compliance}% + 整改完成 × {rectification}% + 整改及时 × {timeliness}% + 审查覆盖 × {coverage}%",
    en: "Index = compliance × {compliance}% + rectification × {rectification}% + timeliness × {timeliness}% + coverage × {coverage}%",
  },
  compliance: {
    zh: "合规程度 = 100 ÷ (1 + 问题率)，问题率 = (折算问题数 + {problems}) ÷ (上级核查件数 + {measures})。高、中、低风险问题分别按 {high}%、{medium}%、{low}% 折算。",
    en: "Compliance = 100 ÷ (1 + rate), where rate = (weighted problems + {problems}) ÷ (measures checked + {measures}). A problem of high, medium or low risk counts as {high}%, {medium}% or {low}% of one.",
  },
  rectification: {
    zh: "整改完成 = 100 × (完成整改的工单数 + {orders}) ÷ (已办结或已逾期的工单数 + {orders})。",
    en: "Rectification = 100 × (orders rectified + {orders}) ÷ (orders closed or overdue + {orders}).",
  },
  timeliness: {
    zh: "整改及时 = 100 × (按期完成整改的工单数 + {orders}) ÷ (已办结或已逾期的工单数 + {orders})。",
    en: "Timeliness = 100 × (orders rectified on time + {orders}) ÷ (orders closed or overdue + {orders}).",
  },
  coverage: {
    zh: "审查覆盖 = 100 × 有现行政策措施经过审查的机构数 ÷ 机构总数。",
    en: "Coverage = 100 × institutions with a reviewed measure in force ÷ all institutions.",
  },
  counted: {
    zh: "只计入现行政策措施中经上级机构确认的问题。疑似问题、草案中的问题和本单位自查发现的问题均不扣分，多审查不会降低得分。",
    en: "Only problems that a supervising institution confirmed in a measure in force count. Suspected ones, those in drafts and those that a unit finds itself cost nothing, and reviewing more never lowers a score.",
  },
  smoothed: {
    zh: "式中的常数用于平滑，避免个别文件左右小样本的得分。上级核查不足 {fewest} 件的地区不计算指数，不参加排名。",
    en: "The constants smooth small samples, so that one case cannot swing a score. A region with fewer than {fewest} checked measures has no score and no rank.",
  },
});

/** The sum first, then each part, then what is counted. */
export function indexRules(weights: Weights, language: Language): string[] {
  return Object.values(rules).map((rule) => word(rule, language, { ...weights, ...SMOOTHING, fewest: FEWEST_CHECKED }));
}
