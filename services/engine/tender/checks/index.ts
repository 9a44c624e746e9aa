import type { DocumentKind } from "#contract/common/findings.ts";
import type { FigureCheck, Method } from "#contract/common/tender.ts";
import { blanks } from "./blanks.ts";
import type { Check, Regime } from "./check.ts";
import { bidDeposit, depositForm, performanceDeposit } from "./deposits.ts";
import { bidPeriod, offerPeriod } from "./periods.ts";
import { domesticProducts, lowestPrice, smallFirms } from "./prices.ts";
import { priceWeight, weightsSum } from "./weights.ts";

/** The scoring's factors are the one point of the checklist that the rules judge. */
export const CHECKS: Record<Exclude<FigureCheck, "scoring-factors">, Check> = {
  "bid-period": bidPeriod,
  "offer-period": offerPeriod,
  "bid-deposit": bidDeposit,
  "performance-deposit": performanceDeposit,
  "deposit-form": depositForm,
  "price-weight": priceWeight,
  "weights-sum": weightsSum,
  "lowest-price": lowestPrice,
  "small-firms": smallFirms,
  "domestic-products": domesticProducts,
  blanks,
};

export function regimeOf(kind: DocumentKind, method: Method | null): Regime {
  const isTendered = method === "open" || method === "invited";
  if (kind === "tender") return isTendered || method === null ? "bidding" : "unregulated";
  if (isTendered) return "tendering";
  return method === "consultation" || method === "negotiation" || method === "inquiry" ? method : "procurement";
}

/** The checks that can cite a standard against this kind of document. */
export function checksCiting(standard: string, kind: DocumentKind): string[] {
  const cites = ([regime, cited]: [string, string]): boolean =>
    cited === standard && (regime === "bidding") === (kind === "tender");
  return kind === "policy"
    ? []
    : Object.entries(CHECKS).flatMap(([id, { standards }]) => (Object.entries(standards).some(cites) ? id : []));
}
