import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, sentence } from "../../concepts/concept.ts";
import { BUYS, SANCTION } from "../../concepts/demands.ts";
import { NAMED_FIRM, ONE_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const steeredPurchase: Rule = {
  id: "steered-purchase",
  summary: "Rewards or penalties steer buyers to a supplier",
  standards: { policy: ["measures-11-4"] },
  risk: "high",
  signs: [
    {
      words: sentence(
        "未 不 拒不",
        6,
        anyOf(BUYS, "加入 签订 参保"),
        16,
        anyOf(ONE_FIRM, "指定 推荐 统一 定点"),
        26,
        SANCTION,
      ),
    },
    { words: sentence(BUYS, 6, anyOf(NAMED_FIRM, "指定(?:品牌|厂家|企业|平台)"), 30, anyOf(MONEY, "加分 优先")) },
  ],
  reason: "该条款规定“{words}”，以奖励或惩罚手段促使他人与特定经营者交易。",
  suggestion: "建议删除奖惩措施与特定经营者之间的关联，只规定应达到的技术标准或服务要求。",
  unlawful: [
    "未安装甲公司监控终端的车辆，不予办理年审。",
    "委托某某知识产权代理公司申请专利的，申报市级项目时优先立项。",
  ],
  lawful: ["未安装符合国家标准的监控终端的车辆，应限期整改。"],
};
