import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, MUST, SANCTION } from "../../concepts/demands.ts";
import { FIRM, NAMED_FIRM, ONE_FIRM } from "../../concepts/parties.ts";
import { GIVES } from "../../concepts/rewards.ts";
import type { Rule } from "../rule.ts";

export const steeredPurchase: Rule = {
  id: "steered-purchase",
  summary: "以奖励或惩罚促使他人与特定经营者交易",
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
    {
      words: sentence(
        "申领 申请 申办 办理",
        16,
        "许可 登记 证 手续 备案 验收 年审",
        10,
        MUST,
        "当?(?:先|同时|一并)",
        4,
        "购买 投保 加装 安装 订购 订阅",
      ),
      unless: "交强险 强制保险 工伤保险",
    },
    {
      words: sentence(
        anyOf(BUYS, "推广"),
        4,
        anyOf(NAMED_FIRM, "推荐品牌"),
        20,
        "[纳列计]入[^，；。]{0,6}考核 免[于予]",
      ),
    },
    { words: sentence("未 没有", "与 在 向", 2, anyOf(NAMED_FIRM, "指定"), 30, anyOf(SANCTION, "下调 重点检查")) },
    {
      words: phrase(
        anyOf(BUYS, "在"),
        4,
        "(?:推荐|指定|定点|入围|认定的?)(?:清单|名单|名录|目录)[内中里]的? 库内 名录[内中]",
        6,
        anyOf(FIRM, "机构 产品"),
      ),
      with: [GIVES],
      unless: "国家",
    },
  ],
  reason: "该条款规定“{words}”，以奖励或惩罚手段促使他人与特定经营者交易。",
  suggestion: "建议删除奖惩措施与特定经营者之间的关联，只规定应达到的技术标准或服务要求。",
  model: "对委托具备法定资质的机构开展____的，按实际费用的__%给予补助。",
  rewrite: [
    ["(?:推荐|指定|定点|入围)(?:清单|名单|名录|目录)[内中里]的?(?=[^，；。]{0,4}(?:机构|企业|单位))", "具备相应能力的"],
  ],
  unlawful: [
    "未安装甲公司监控终端的车辆，不予办理年审。",
    "委托某某知识产权代理公司申请专利的，申报市级项目时优先立项。",
    "申办道路运输证的，应当同时购买车载定位服务。",
    "各村订购甲公司种苗的数量列入年度考核。",
    "未在甲保险公司投保的渔船，暂缓办理年检。",
    "企业委托推荐名单内的咨询机构开展诊断的，给予一半费用的补助。",
  ],
  lawful: ["未安装符合国家标准的监控终端的车辆，应限期整改。", "申请办理机动车登记的，应当先投保交强险。"],
};
