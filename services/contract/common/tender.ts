/** What the engine reads from a tender beyond its clauses. It is stored as JSON. */

export const METHODS = ["open", "invited", "consultation", "negotiation", "inquiry", "single-source", "other"] as const;
export type Method = (typeof METHODS)[number];

export const PURCHASES = ["goods", "services", "works"] as const;
export type Purchase = (typeof PURCHASES)[number];

/** Null is what the text does not say, or says in two ways. The budget is in yuan, and days are YYYY-MM-DD. */
export type TenderFacts = {
  project: string | null;
  buyer: string | null;
  agent: string | null;
  method: Method | null;
  purchase: Purchase | null;
  budget: number | null;
  offeredFrom: string | null;
  offeredUntil: string | null;
  deadline: string | null;
};

export const FACTS = [
  "project",
  "buyer",
  "agent",
  "method",
  "purchase",
  "budget",
  "offeredFrom",
  "offeredUntil",
  "deadline",
] as const satisfies (keyof TenderFacts)[];

export const LONGEST_FACT = 120;

/** An item of the scoring table. `criteria` is the opening of its rules, and `items` are what a group is made of. */
export type ScoringItem = { name: string; weight: number; criteria: string; start: number };
export type ScoringGroup = ScoringItem & { items: ScoringItem[] };

export type OutlineEntry = { title: string; start: number; isSection: boolean };

export const FIGURE_CHECKS = [
  "bid-period",
  "offer-period",
  "bid-deposit",
  "performance-deposit",
  "deposit-form",
  "price-weight",
  "weights-sum",
  "scoring-factors",
  "lowest-price",
  "small-firms",
  "domestic-products",
  "blanks",
] as const;
export type FigureCheck = (typeof FIGURE_CHECKS)[number];

/** "not-found" also stands for a figure that the text gives too doubtfully to be passed or failed. */
const CHECK_STATUSES = ["passed", "failed", "not-found", "not-applicable"] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

/** A point that failed is shown as "rejected" once people have rejected all its findings. */
export const CHECK_STATES = [...CHECK_STATUSES, "rejected"] as const;

/** `detail` has the arithmetic, or what is missing. `starts` are where its findings begin, or the line that passed. */
export type CheckResult = { check: FigureCheck; status: CheckStatus; detail: string; starts: number[] };

export type TenderReading = {
  /** As the text gives them, without anybody's corrections. */
  facts: TenderFacts;
  scoring: ScoringGroup[];
  outline: OutlineEntry[];
  checklist: CheckResult[];
};

export const LOCAL_LIMITS = [
  "bidDays",
  "offerDays",
  "bidDepositPercent",
  "bidDepositYuan",
  "performanceDepositPercent",
  "goodsPricePercent",
  "servicesPricePercent",
  "smallFirmsPercent",
] as const;
export type LocalLimit = (typeof LOCAL_LIMITS)[number];
export type LocalLimits = Partial<Record<LocalLimit, number>>;

/** A local limit lies between the national one and `strictest`. No national rule caps a bid deposit in yuan. */
export const LIMIT_RANGES: Record<LocalLimit, { national: number; strictest: number }> = {
  bidDays: { national: 20, strictest: 90 },
  offerDays: { national: 5, strictest: 30 },
  bidDepositPercent: { national: 2, strictest: 0 },
  bidDepositYuan: { national: Number.POSITIVE_INFINITY, strictest: 0 },
  performanceDepositPercent: { national: 10, strictest: 0 },
  goodsPricePercent: { national: 30, strictest: 60 },
  servicesPricePercent: { national: 10, strictest: 30 },
  smallFirmsPercent: { national: 10, strictest: 20 },
};

/** The strictest of the national limit and any local ones. */
export function strictestOf(limit: LocalLimit, ...locals: readonly LocalLimits[]): number {
  const { national, strictest } = LIMIT_RANGES[limit];
  const values = [national, ...locals.map((local) => local[limit] ?? national)];
  return strictest > national ? Math.max(...values) : Math.min(...values);
}
