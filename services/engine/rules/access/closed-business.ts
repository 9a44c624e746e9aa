import { anyOf, phrase } from "../../concepts/concept.ts";
import { LOCAL } from "../../concepts/locality.ts";
import { OWNERSHIP } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const closedBusiness: Rule = {
  id: "closed-business",
  summary: "禁止进入某类业务，或禁止某种所有制的经营者进入",
  standards: { policy: ["measures-9-4", "measures-12-2"] },
  risk: "high",
  signs: [
    {
      words: phrase(
        anyOf(OWNERSHIP, "个体工商户 个体户 社会资本"),
        4,
        "不得 禁止 不准 不允许 不予 暂不",
        "进入 从事 经营 投资 参与 申请 开办 承接 开展 控股 准入",
      ),
    },
    {
      words: phrase("禁止 不允许 不接受 不受理 限制", 2, anyOf(OWNERSHIP, "个体工商户 个体户 社会资本")),
      unless: "没有明令 未明?确?禁止",
    },
    {
      words: phrase("国有 国资 民营 外资 社会资本 政府方 国企", 8, "持股 股比 股权 出资 占股", 6, "不得?[低高少超]"),
      unless: "基金",
      weak: true,
    },
    { words: phrase("禁止 不得", 4, "采用 采取 开展 从事", 12, "模式 业态"), weak: true },
    {
      words: phrase("禁止 不得 不准", anyOf("兼营 同时经营 新开设", phrase("在", LOCAL, 8, "经营 开设 提供"))),
      unless: "未 无证 保护区 学校",
      weak: true,
    },
    {
      words: phrase(
        "民办机构 民企 民营(?:企业|资本) 私营企业",
        2,
        "不能 不可 不得 无权",
        "进入 从事 经营 参[与加] 承接 做",
      ),
    },
  ],
  excuses: ["national-basis"],
  reason: "该条款规定“{words}”，在市场准入负面清单之外对经营主体的所有制、股权比例或经营业态设置了限制。",
  suggestion: "建议删除“{words}”的限制，明确各类经营主体均可依法平等进入。",
  unlawful: [
    "民营企业不得从事城区供热管网运营。",
    "禁止民营企业进入城区供水行业。",
    "进入本市公共充电领域的企业，应当吸收市属国有资本入股，国有股比不低于34%。",
    "城区禁止采用无人值守的经营模式。",
    "快递企业不得兼营生鲜零售业务。",
    "民办机构不能承接政府补贴的培训业务。",
  ],
  lawful: ["支持民营企业依法进入供热行业。"],
};
