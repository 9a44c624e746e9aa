import { MONEY } from "../../concepts/benefits.ts";
import { TENDERING } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { DOES_BUSINESS, ELIGIBILITY, MUST, MUST_NOT, ONLY_THEN } from "../../concepts/demands.ts";
import { LOCAL, LOCAL_BRANCH, OUTSIDE_FIRM } from "../../concepts/locality.ts";
import { FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const localPresenceToTrade: Rule = {
  id: "local-presence-to-trade",
  summary: "以在本地设有机构或场所作为经营的前提",
  standards: { policy: ["measures-14-3", "measures-12-2"] },
  risk: "high",
  signs: [
    { words: phrase(MUST, 16, LOCAL_BRANCH), unless: MONEY },
    { words: sentence(LOCAL_BRANCH, 24, anyOf(ONLY_THEN, "即可 可以?(?:申请|参[加与])")) },
    { words: sentence("未 没有 不", "在", LOCAL, 8, "设立 注册 设有 登记", 20, MUST_NOT), unless: MONEY },
    {
      words: LOCAL_BRANCH,
      near: [anyOf(ELIGIBILITY, MUST), anyOf(DOES_BUSINESS, TENDERING, "准入 许可 入库")],
      unless: MONEY,
      weak: true,
    },
    { words: phrase(MUST, 8, LOCAL, 8, "开设 开立", 8, "账户 专户"), with: [FIRM], weak: true },
    { words: phrase("厨房 实验室 仓库 场地 基地 厂", MUST, "[建设]在 位于", LOCAL), weak: true },
    { words: sentence(OUTSIDE_FIRM, 20, MUST, 4, "设立 设有", 6, "驻点 分[社所店] 网点"), weak: true },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款要求“{words}”，将在本地设立机构或场所作为开展经营、参与投标的必要条件，增加了外地经营者的进入成本。",
  suggestion:
    "建议删除在本地设立机构或场所的要求；确有服务时效需要的，改为明确响应时间和服务标准，实现方式由经营者自定。",
  model: "经营者应当在接到服务需求后__小时内响应，实现方式由其自主决定。",
  unlawful: [
    "外地监理企业须在本市设立分公司后方可承揽业务。",
    "未在本县注册子公司的外地燃气企业，不得在县内开展配送业务。",
    "运营企业须在本区银行开立资金专户。",
    "承接配餐的企业，中央厨房须建在本区。",
    "外地旅游企业在本市招徕游客的，应先设立分社。",
  ],
  lawful: ["不得要求监理企业在本市设立分公司。"],
};
