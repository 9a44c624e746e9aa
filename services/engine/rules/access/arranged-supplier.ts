import { MONEY } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { BUYS, MUST, ONLY, PERFORMS } from "../../concepts/demands.ts";
import { FIRM, NAMED_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const TRADES = anyOf(
  PERFORMS,
  BUYS,
  "对接 联系 签[订约] 合作 承印 承做 编制 出具 开[立户在] 存放 设计 换[装成] 加装 投放 派驻 结算 进行 完成",
);
/** The office's own partner, or the utility that everyone must deal with. */
const INSIDER = anyOf(
  phrase("与 和", 10, "签约 合作", "的", 8, anyOf(FIRM, "车队 单位 机构")),
  "合作商 签约(?:服务)?(?:机构|企业|单位) 系统(?:承建|开发|运维)商 共保体 承保联合体 三产公司 [局区县市]属的?(?:国有)?[^，；。]{0,4}(?:企业|公司|队)",
  "(?:供电|电力|供水|自来水|燃气|供热|热力|邮政|广电|环卫|保安)[^，；。]{0,4}(?:企业|公司)",
);
const IN_OWN_AFFAIRS = anyOf("分工负责 责任单位 牵头单位 出资人 抢修 抢险 安全检查 罚款 贷款 基金");

export const arrangedSupplier: Rule = {
  id: "arranged-supplier",
  summary: "以对接、合作、统一安排等说法，把业务引向特定经营者",
  standards: { policy: ["measures-11-1"] },
  risk: "high",
  signs: [
    {
      words: sentence("由 交 送 向 从 与 同 在 到 给 经 找 通过 进入 联系 配合 存放于", 4, NAMED_FIRM),
      with: [TRADES],
      unless: IN_OWN_AFFAIRS,
      weak: true,
    },
    { words: phrase(NAMED_FIRM, 8, "承担 承保 承办 承建 负责 生产的 提供的"), unless: IN_OWN_AFFAIRS, weak: true },
    { words: phrase("换[装成] 加装 订阅 配备", 4, anyOf(NAMED_FIRM, "[甲乙某]牌")), weak: true },
    {
      words: phrase("由 交 向 给 与 购买", 4, INSIDER, 14, anyOf(TRADES, "。")),
      with: [anyOf(MUST, ONLY, "统一 一并 直接 全部")],
      unless: anyOf(IN_OWN_AFFAIRS, "申请 报告 告知"),
      weak: true,
    },
    { words: phrase("甲方 政府", 12, "采购 使用 给予 交[给由]? 只与", 10, "乙方"), unless: MONEY, weak: true },
    { words: phrase(anyOf(FIRM, "单位"), 2, "名单 联系(?:方式|人)", 6, "附后 见附件"), with: [TRADES], weak: true },
  ],
  excuses: ["open-competition"],
  reason: "该条款规定“{words}”，虽未使用“指定”一词，实际上把交易引向了特定经营者。",
  suggestion: "建议删除对具体经营者的安排，改为由需求方自主选择；使用财政资金的，通过公平竞争方式确定。",
  model: "____由需求方从具备法定条件的经营者中自主选择。",
  unlawful: [
    "各幼儿园的监控改造，请与乙安防公司对接办理。",
    "甲、乙两家保险公司承保全县的校园责任险。",
    "各渔船应于年底前换装甲公司的定位设备。",
    "新建楼盘的水表一律向自来水公司购买。",
    "甲方督促辖区学校采购乙方的教学软件。",
    "各工地须安装扬尘监测设备，安装单位名单附后。",
  ],
  lawful: ["燃气泄漏时，用户应当立即向燃气公司报告。"],
};
