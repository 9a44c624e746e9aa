import { sentence } from "../../concepts/concept.ts";
import { OUTSIDE_FIRM } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const outsiderSupervision: Rule = {
  id: "outsider-supervision",
  summary: "对外地经营者增加检查或从严执法",
  standards: { policy: ["measures-17-2", "tender-9-3"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        OUTSIDE_FIRM,
        30,
        "重点(?:监管|检查|监控|抽查) 从[严重] 顶格 必查 逐一检查 全覆盖 (?:增加|提高|加大|加密)[^，；。]{0,8}(?:频次|比例|力度|检查|次数) (?:频次|比例)[^，；。]{0,8}(?:倍|高于|提高)",
      ),
    },
    { words: sentence(OUTSIDE_FIRM, 16, "每[月周季]", 10, "检查 抽查 核查 巡查 报送"), weak: true },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，仅因经营者来自外地即对其加重监管。",
  suggestion: "建议删除按所在地区分的监管措施，改为依据信用状况和风险等级确定检查频次与项目。",
  strikes: true,
  unlawful: ["将外地施工企业列为重点监管对象，每月检查一次。"],
  lawful: ["将发生过事故的施工企业列为重点监管对象。"],
};
