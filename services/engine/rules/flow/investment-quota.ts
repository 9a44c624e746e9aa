import { MONEY, TAX_PAID } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ELIGIBILITY, MUST } from "../../concepts/demands.ts";
import { OUTSIDE_FIRM } from "../../concepts/locality.ts";
import type { Rule } from "../rule.ts";

const OUTPUT = anyOf(TAX_PAID, "纳税 税收 产值 投资强度 投资额 营业收入");

export const investmentQuota: Rule = {
  id: "investment-quota",
  summary: "An incoming firm must promise output, investment or tax",
  standards: { policy: ["measures-14-2", "measures-17-3"] },
  risk: "medium",
  signs: [
    {
      words: sentence(
        anyOf(OUTSIDE_FIRM, "入驻 入园 落户 引进 招商 乙方"),
        24,
        MUST,
        16,
        OUTPUT,
        10,
        "不[得应]?[低少]于 达到? 以上",
      ),
    },
    {
      words: sentence(
        "未达到? 未完成 达不到 不足",
        12,
        anyOf(OUTPUT, "履约承诺 约定"),
        20,
        "补足 补齐 没收 清退 差额 退出",
      ),
      near: ["税 入驻 入园"],
      weak: true,
    },
    {
      words: TAX_PAID,
      near: ["入驻 入园 准入 进驻", anyOf(ELIGIBILITY, MUST, "择优 申请")],
      unless: anyOf(MONEY, "证明"),
    },
    { words: phrase("按 根据 依据", 12, anyOf(TAX_PAID, "纳税 营业收入"), 14, "择优 排序 优先"), weak: true },
  ],
  reason: "该条款以“{words}”作为经营者入驻或投资的条件，对其投资规模、产值或税收提出了不合理要求。",
  suggestion: "建议删除产值、税收等承诺性指标及相应的违约责任，准入条件以规划、环保、安全等法定要求为限。",
  unlawful: [
    "入园企业须承诺投产后年纳税不低于500万元。",
    "入驻企业未达到约定税收的，应补足差额。",
    "多家企业申请的，按上年纳税额择优确定。",
  ],
  lawful: ["力争园区年产值达到100亿元。"],
};
