import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, ONLY_THEN } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_FIRM, OUTSIDE_FIRM } from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const outsiderQualification: Rule = {
  id: "outsider-qualification",
  summary: "对外地经营者另设资质或手续要求",
  standards: {
    policy: ["measures-17-1", "measures-17-3"],
    procurement: ["procurement-20-5", "notice38-1-3"],
    tender: ["bidding-32-4"],
  },
  risk: "high",
  signs: [
    { words: sentence(OUTSIDE_FIRM, 24, "还[须应需] 另[须需行外] 额外 除[^；。]{0,20}外 高于 高一个?等?级 提高") },
    {
      words: sentence(
        OUTSIDE_FIRM,
        24,
        anyOf(MUST, "先"),
        22,
        "备案 登记 资质 核验 审核 许可 证明 保证金 注册资本 业绩 认证 准入",
      ),
    },
    { words: "[进入](?:省|市|县|区|◎+)[^，；。]{0,8}(?:备案|登记|许可)", with: [anyOf(MUST, ONLY_THEN)] },
    {
      words: sentence(
        OUTSIDE_FIRM,
        30,
        LOCAL,
        4,
        anyOf(FIRM, "单位 机构"),
        6,
        "免[缴交予于检] 除外 不在此列 即可 可直接 绿色通道",
      ),
      unless: MONEY,
      weak: true,
    },
    { words: sentence(LOCAL_FIRM, 30, OUTSIDE_FIRM, 2, "不适用 不得 不予 须 则 仅 只"), unless: MONEY, weak: true },
    { words: phrase(OUTSIDE_FIRM, "不适用 不实行", 4, "告知承诺 容缺 绿色通道 首违不罚 简易") },
    { words: sentence(OUTSIDE_FIRM, 16, MUST, 20, "担保 约谈 承诺书 甲级"), inPolicies: true, weak: true },
  ],
  excuses: ["equal-treatment", "individuals"],
  reason: "该条款规定“{words}”，对外地经营者另设本地经营者无须满足的资质、手续或经营要求。",
  suggestion: "建议删除专门针对外地经营者的要求，对本地和外地经营者适用相同的条件和程序。",
  strikes: true,
  unlawful: [
    "市外检测机构在本市执业，还须取得本市主管部门的能力核验证明。",
    "外地施工企业进入本市须办理进市登记，每年复核一次。",
    "外地企业每年审验一次，本地企业免予审验。",
    "本市企业可先开工后补件，市外企业须材料齐全。",
    "区外企业不适用容缺受理。",
    "外地培训机构来本区办班，须由本区机构担保。",
  ],
  lawful: ["市外检测机构与本市机构适用相同条件。", "外地企业与本地企业均可适用告知承诺。"],
};
