import { MONEY, TAX_PAID } from "../../concepts/benefits.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { ELIGIBILITY, MUST } from "../../concepts/demands.ts";
import { LOCAL, OUTSIDE_FIRM } from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import { struckFromList } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

const OUTPUT = anyOf(TAX_PAID, "纳税 税收 产值 投资强度 投资额 营业收入");

export const investmentQuota: Rule = {
  id: "investment-quota",
  summary: "要求入驻经营者承诺产值、投资或纳税指标",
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
    { words: sentence("税收 纳税", 6, "未达到? 达不到 不足 低于", 24, "补[足齐交缴]"), with: [anyOf(FIRM, "项目")] },
    {
      words: sentence(
        "指标 配额 额度 规模 资源",
        12,
        "与 按 根据 视",
        8,
        LOCAL,
        10,
        "投资 纳税 产值 产业",
        12,
        "挂钩 分配 配置 确定",
      ),
    },
    { words: "以(?:税收|纳税额?)(?:高者?)?优先" },
  ],
  reason: "该条款以“{words}”作为经营者入驻或投资的条件，对其投资规模、产值或税收提出了不合理要求。",
  suggestion: "建议删除产值、税收等承诺性指标及相应的违约责任，准入条件以规划、环保、安全等法定要求为限。",
  rewrite: struckFromList(phrase(TAX_PAID, 8, "\\d")),
  strikes: true,
  unlawful: [
    "入园企业须承诺投产后年纳税不低于500万元。",
    "入驻企业未达到约定税收的，应补足差额。",
    "多家企业申请的，按上年纳税额择优确定。",
    "企业投产后税收未达到约定数额的，应当补缴差额。",
    "风电开发指标按企业在本县的配套产业投资额分配。",
    "同类项目以税收优先。",
  ],
  lawful: ["力争园区年产值达到100亿元。"],
};
