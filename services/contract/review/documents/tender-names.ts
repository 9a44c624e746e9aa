/** What a tender's facts and checks are called, on its screen, in its report and on the command line. */

import type { TenderFacts } from "#contract/common/tender.ts";
import { catalogue, type Language } from "#contract/common/wording.ts";

export const factNames = catalogue({
  project: { zh: "项目名称", en: "Project" },
  buyer: { zh: "采购人（招标人）", en: "Buyer" },
  agent: { zh: "代理机构", en: "Agent" },
  method: { zh: "采购方式", en: "Method" },
  purchase: { zh: "采购类别", en: "Kind of purchase" },
  budget: { zh: "预算或估算价（元）", en: "Budget or estimate (yuan)" },
  offeredFrom: { zh: "文件开始提供日期", en: "Documents on offer from" },
  offeredUntil: { zh: "文件停止提供日期", en: "Documents on offer until" },
  deadline: { zh: "投标截止日期", en: "Bid deadline" },
});

export const methodNames = catalogue({
  open: { zh: "公开招标", en: "Open tender" },
  invited: { zh: "邀请招标", en: "Invited tender" },
  consultation: { zh: "竞争性磋商", en: "Competitive consultation" },
  negotiation: { zh: "竞争性谈判", en: "Competitive negotiation" },
  inquiry: { zh: "询价", en: "Request for quotations" },
  "single-source": { zh: "单一来源", en: "Single source" },
  other: { zh: "其他方式", en: "Another method" },
});

export const purchaseNames = catalogue({
  goods: { zh: "货物", en: "Goods" },
  services: { zh: "服务", en: "Services" },
  works: { zh: "工程", en: "Works" },
});

export const checkNames = catalogue({
  "bid-period": { zh: "文件发出至投标截止", en: "From issue to the deadline" },
  "offer-period": { zh: "文件提供期限", en: "Documents on offer" },
  "bid-deposit": { zh: "投标保证金", en: "Bid deposit" },
  "performance-deposit": { zh: "履约保证金", en: "Performance deposit" },
  "deposit-form": { zh: "保证金形式", en: "Form of the deposits" },
  "price-weight": { zh: "价格分权重", en: "The price's weight" },
  "weights-sum": { zh: "分值合计", en: "Sum of the weights" },
  "scoring-factors": { zh: "评审因素", en: "Scoring factors" },
  "lowest-price": { zh: "最低限价", en: "Lowest price allowed" },
  "small-firms": { zh: "小微企业价格扣除", en: "Small firms' deduction" },
  "domestic-products": { zh: "本国产品价格扣除", en: "Domestic products' deduction" },
  blanks: { zh: "模板空白", en: "Blanks in the template" },
});

export const checkStateNames = catalogue({
  passed: { zh: "符合", en: "Passed" },
  failed: { zh: "不符合", en: "Failed" },
  "not-found": { zh: "文中未找到", en: "Not found in the text" },
  "not-applicable": { zh: "不适用", en: "Does not apply" },
  rejected: { zh: "已人工排除", en: "Rejected by a person" },
});

export function wordFact(facts: TenderFacts, fact: keyof TenderFacts, language: Language): string | null {
  const { method, purchase, budget } = facts;
  if (fact === "method") return method && methodNames[method][language];
  if (fact === "purchase") return purchase && purchaseNames[purchase][language];
  return fact === "budget" ? (budget?.toLocaleString("en") ?? null) : facts[fact];
}
