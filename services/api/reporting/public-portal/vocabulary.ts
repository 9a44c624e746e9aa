/** The only words that the cloud can hold, so that nothing from a document ever reaches it. */
import type { Term } from "#contract/reporting/public-portal/endpoints.ts";

type Entry = readonly [name: string, nameEn: string, standards: string];

/** Each with the standards that it stands for: an item, or an article for all its items that are not named elsewhere. */
const VOCABULARY: readonly Entry[] = [
  ["违设准入审批", "Added approvals", "regulation-8-1 measures-9 tender-6-1 notice38-1-8"],
  ["变相备案", "Filing as approval", "measures-9-3"],
  ["特许经营", "Franchises", "regulation-8-2 measures-10"],
  ["指定交易", "Designated suppliers", "regulation-8-3 measures-11"],
  ["名录库", "Supplier lists", "measures-11-3 tender-5-9 notice38-1-2"],
  ["准入门槛", "Entry thresholds", "regulation-8 measures-12"],
  ["退出障碍", "Barriers to exit", "measures-12-3"],
  ["地区封锁", "Blocked trade", "regulation-9 measures-13"],
  ["限制迁出", "Barred from moving", "measures-13-3"],
  ["强制本地设点", "Forced local branches", "regulation-9-2 measures-14 tender-6-2 notice38-1-3"],
  ["排斥外地投标", "Outside bidders barred", "regulation-9-3 measures-15"],
  ["本地优先", "Buying local", "measures-15-2 measures-15-5 tender-5-10 tender-7-3"],
  ["地域业绩", "Local track records", "measures-15-3 tender-6-3 tender-7-1 bidding-32-3 procurement-20-4"],
  ["信用评价", "Skewed credit scores", "measures-15-4 tender-9"],
  ["歧视性收费补贴", "Unequal charges", "regulation-9-4 measures-16"],
  ["差别监管", "Unequal supervision", "regulation-9-5 measures-17"],
  ["税收优惠", "Tax favours", "regulation-10-1 measures-18"],
  ["选择性奖补", "Selective subsidies", "regulation-10-2 measures-19"],
  ["落户奖励", "Rewards for moving in", "measures-19-3"],
  ["税费返还", "Tax refunds", "measures-19-4"],
  ["要素与规费优待", "Land and fee favours", "regulation-10 measures-20"],
  ["组织垄断", "Organised cartels", "regulation-11-1 measures-21"],
  ["越权定价", "Prices set without power", "regulation-11-2 measures-22"],
  ["干预价格", "Price interference", "regulation-11-3 measures-23"],
  ["干预经营", "Interference in business", "regulation-11"],
  ["其他限制竞争", "Other restraints", "measures-24"],
  ["干预招标自主权", "Tenderers overruled", "tender-5 tender-8 notice38-1-7"],
  ["抽签定标", "Awards by lot", "tender-8-4 notice38-1-9"],
  ["交易流程设限", "Procedural hurdles", "tender-10 notice38-1-5"],
  ["保证金", "Bid bonds", "tender-11 bidding-26 bidding-58 procurement-33 procurement-48 consultation-12"],
  [
    "期限不足",
    "Periods too short",
    "biddinglaw-24 bidding-16 procurementlaw-35 procurement-31 order74-29 order74-45 consultation-10",
  ],
  ["最低限价", "Floors under bids", "bidding-27 order87-12"],
  ["价格扣除", "Price deductions", "smallfirms-9 domestic-34"],
  ["文件不完整", "Incomplete documents", "biddinglaw-19 order87-20 order74-11 consultation-9"],
  ["不合理资格条件", "Unfair qualifications", "tender-6 bidding-32 procurement-20 notice38-1"],
  ["信息不对等", "Unequal information", "bidding-32-1 procurement-20-1 notice38-1-6"],
  ["指定品牌", "Named brands", "bidding-32-5 procurement-20-3 procurement-20-6"],
  ["所有制与所在地限制", "Limits on owner or seat", "tender-7-2 bidding-32-6 procurement-20-7 notice38-1-1"],
  ["规模条件", "Size requirements", "tender-7-4 order87-17-a notice38-1-4"],
  ["厂家授权", "Makers' endorsements", "order87-17-b"],
  ["评审标准不当", "Unfair scoring", "tender-7 bidding-32-4 procurement-20-5 order87-55 consultation-24"],
];

const BY_STANDARD = new Map(VOCABULARY.flatMap((entry) => entry[2].split(" ").map((id) => [id, entry] as const)));

/** Adds the counts of standards up under their terms, the commonest first. */
export function termsOf(counts: Iterable<readonly [standard: string, count: number]>): Term[] {
  const sums = new Map<Entry, number>();
  for (const [standard, count] of counts) {
    const entry = BY_STANDARD.get(standard) ?? BY_STANDARD.get(standard.replace(/-\w+$/, ""));
    if (entry && count > 0) sums.set(entry, (sums.get(entry) ?? 0) + count);
  }
  return VOCABULARY.flatMap((entry) => {
    const count = sums.get(entry);
    return count ? { name: entry[0], nameEn: entry[1], count } : [];
  }).sort((a, b) => b.count - a.count);
}
