import { POINTS, TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_GOODS } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

export const originScored: Rule = {
  id: "origin-scored",
  summary: "按产品产地设置条件或区别评审",
  standards: {
    policy: ["measures-15-5", "tender-7-3"],
    procurement: ["procurement-20-5", "procurement-20-3"],
    tender: ["bidding-32-5", "bidding-32-4"],
  },
  risk: "high",
  signs: [
    { words: LOCAL_GOODS, with: [anyOf(POINTS, "价格扣除 评审优惠 %的?扣除")], near: [anyOf(TENDERING, "所投 评审")] },
    {
      words: phrase(
        "产地 原产地 生产地",
        4,
        "须为 应为 必须 限 为",
        4,
        anyOf(LOCAL, "德国 美国 日本 欧洲 欧美 欧盟 瑞士 意大利"),
      ),
    },
    {
      words: phrase(MUST, 6, "(?:德国|美国|日本|欧洲|欧美|欧盟|瑞士|意大利|原装)(?:原装)?(?:进口|产|品牌)"),
      weak: true,
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款规定“{words}”，按产品产地设置条件或区别评审，与产品质量和履约能力无关。",
  suggestion: "建议删除产地因素，改为按性能、质量等可量化的指标评审。",
  unlawful: ["投标产品为本省生产的，评审时加3分。", "▲外墙石材产地须为福建南安。", "核心部件须为欧美原装进口品牌。"],
  lawful: ["投标产品取得节能认证的，评审时加1分。"],
};
