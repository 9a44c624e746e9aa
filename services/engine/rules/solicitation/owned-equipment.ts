import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { GIVES_POINTS, ON_EVIDENCE, SCORED } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const ownedEquipment: Rule = {
  id: "owned-equipment",
  summary: "以自有的设备、场地、车辆或投保金额加分",
  standards: { procurement: ["procurement-20-2", "order87-17-a", "order87-55-a"], tender: ["bidding-32-2"] },
  risk: "medium",
  signs: [
    {
      words: phrase("具有 具备 拥有 考察", 20, "生产(?:质控|加工)?设备 以下设备 生产线 厂房 生产(?:基地|场地|车间)"),
      near: [SCORED],
      unless: anyOf(ON_EVIDENCE, "方案"),
    },
    {
      words: phrase("自有", 6, "车辆 设备 场地 仓库 冷库 基地 实验室 办公 拌合站"),
      with: [anyOf(GIVES_POINTS, "须自有")],
      unless: "[或、]租赁 租赁[均或也]",
      weak: true,
    },
    {
      words: sentence("责任险 责任保险", 30, "限额 保额 保险金额", 8, "\\d+[万亿]"),
      with: [GIVES_POINTS],
      unless: "承诺",
    },
    { words: phrase("市场(?:占有率|份额) 销量", 10, "排名 前\\d 前[三五十] 第一") },
  ],
  oncePer: "item",
  reason: "该条款以“{words}”作为条件或评审因素，考察的是经营者现有的家底和规模，而不是本项目的质量。",
  suggestion: "建议删除该项；确需保障履约能力的，改为由投标人承诺中标后按需配备，自有、租赁或委托均可。",
  unlawful: [
    "投标人具有数控折弯机、激光切割机等生产设备的，每种得1分。",
    "投标人自有冷藏配送车辆的，每辆得1分。",
    "已投保产品责任险且累计赔偿限额达5000万元的，得3分。",
    "所投产品近三年市场占有率排名须在前三位。",
  ],
  lawful: ["投标人承诺中标后配备两辆配送车辆的，得2分。"],
};
