import { BY_LOT } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import type { Rule } from "../rule.ts";

export const tendererOverruled: Rule = {
  id: "tenderer-overruled",
  summary: "政策代替招标人选择代理机构、评标或定标方式",
  standards: { policy: ["tender-5-1", "tender-5-3", "tender-5-4", "tender-8-1", "tender-8-3"] },
  risk: "medium",
  signs: [
    {
      words: sentence("代理机构", 14, anyOf(BY_LOT, "指定 统一(?:确定|选定|委派|安排) 轮候")),
      unless: "专家 评委 自主",
      weak: true,
    },
    { words: phrase(BY_LOT, 10, "代理机构"), unless: "自主" },
    {
      words: phrase(
        "一律 统一 必须 只能 均应",
        2,
        "采用 使用 实行 执行",
        12,
        "评标办法 评标方法 评估法 投标价法 低价法 定标法 定标方[法式] 评定分离 资格后审 评分标准 评标标准",
      ),
      unless: "自主",
    },
    {
      words: phrase(
        "中标人 中标单位 定标",
        6,
        "由",
        12,
        "领导小组 主管部门 管委会 交易中心 政府 监督部门",
        8,
        "确定 决定 审定 负责",
      ),
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，代替招标人选择代理机构、评标或定标方式，限制了招标人的自主权。",
  suggestion: "建议删除强制性安排，改为“由招标人根据项目特点依法自主确定”。",
  unlawful: [
    "政府投资项目一律采用合理低价法评标。",
    "招标代理机构由交易中心摇号产生。",
    "招标人应当在交易中心通过摇号方式产生招标代理机构，不得自行委托。",
    "中标人由项目领导小组集体确定。",
  ],
  lawful: ["招标人可以自主选择评标方法。"],
};
