import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ONLY, PREFERS } from "../../concepts/demands.ts";
import { LEGAL_FORM, OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const subsidyByOwnership: Rule = {
  id: "subsidy-by-ownership",
  summary: "奖补因所有制或组织形式而异",
  standards: { policy: ["measures-19-2"] },
  risk: "high",
  signs: [
    { words: sentence(ONLY, 8, anyOf(OWNERSHIP, LEGAL_FORM, "独立法人")), near: [MONEY] },
    {
      words: sentence(
        anyOf(OWNERSHIP, LEGAL_FORM),
        14,
        "不予 不享受 不得享受 不纳入 不在 不列入 不得申 减半 除外 不适用",
      ),
      near: [MONEY],
      unless: "绩效工资 机关事业单位 毕业生",
    },
    { words: sentence("对 给予 向", 8, OWNERSHIP, 40, MONEY), weak: true },
    { words: sentence(MONEY, 20, PREFERS, 6, OWNERSHIP) },
    { words: sentence("公办 公立 国有 国企", 16, MONEY, 12, "民办 民营 私立 社会资本", 12, MONEY), weak: true },
    { words: sentence("民资 民营 社会资本", "、", "国资 国有", 12, "分别", 24, MONEY) },
  ],
  excuses: ["equal-treatment", "national-basis"],
  reason: "该条款规定“{words}”，使财政奖补因经营者的所有制或组织形式而异。",
  suggestion: "建议删除所有制、组织形式方面的限定，对符合条件的各类经营主体按同一标准给予支持。",
  rewrite: [[phrase("仅限于? 只限于? 限于", OWNERSHIP), "面向各类企业开放"]],
  model: "对____的各类经营主体，按同一标准给予____万元补助。",
  unlawful: [
    "技改补贴仅限国有控股企业申报。",
    "本条研发补助仅面向内资企业，外商投资企业不列入支持范围。",
    "对外商独资企业新增投资另按2%给予奖励。",
    "技改资金中的财政补助优先安排给国有企业。",
    "公办托育机构每个托位补助八千元，民办托育机构补助两千元。",
    "民资、国资建设的停车楼，分别按造价的20%、10%给予补助。",
  ],
  lawful: ["技改补贴对国有企业和民营企业一视同仁。"],
};
