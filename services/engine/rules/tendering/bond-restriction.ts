import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST, ONLY } from "../../concepts/demands.ts";
import { LOCAL } from "../../concepts/locality.ts";
import { NAMED_FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

export const bondRestriction: Rule = {
  id: "bond-restriction",
  summary: "增设保证金，或限定其形式、出具机构",
  standards: {
    policy: ["tender-11-3", "tender-11-2", "tender-11-4"],
    tender: ["bidding-32-7", "tender-11-3"],
    procurement: ["procurement-20-8"],
  },
  risk: "medium",
  signs: [
    {
      words: sentence("保证金", 14, anyOf(ONLY, "必须 一律 须"), 6, "现金 转账 电汇"),
      unless: "或[^，；。]{0,8}保函 非现金 基本 退还",
    },
    { words: phrase("不接受 不得使用 不得以 不认可 不予接受", 6, "保函 保单 保证保险") },
    { words: sentence("保函 保单", 10, anyOf(MUST, ONLY), 4, "由 在 从", 4, anyOf(LOCAL, NAMED_FIRM, "指定")) },
    {
      words: phrase(
        "缴纳 交纳 收取 缴存 提交",
        12,
        "诚信 廉政 廉洁 信用 入库 入围 报名 安全文明 风险 准入 市场",
        "保证金 押金 抵押金",
      ),
    },
  ],
  reason: "该条款规定“{words}”，增设保证金或限定其缴纳形式、出具机构，加重了经营者的参与成本。",
  suggestion: "建议仅收取法定种类的保证金，并允许经营者自主选择现金、保函、保险等形式及出具机构。",
  rewrite: [
    [
      phrase("必须 一律 只能 须", "以 采用", "现金", "(?:方式|形式)(?=缴纳|交纳|提交)"),
      "可自主选择现金、保函或保证保险等方式",
    ],
  ],
  unlawful: [
    "投标保证金必须以现金方式缴纳。",
    "投标保证金只能以银行转账方式缴纳，不接受保函、保险。",
    "投标保函须由本市银行网点开具。",
    "投标企业须另行缴纳诚信保证金20万元，存入主管部门专户。",
  ],
  lawful: ["投标保证金可以转账或保函方式缴纳。"],
};
