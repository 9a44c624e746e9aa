import type { Span } from "#contract/common/structured-text.ts";
import {
  type CheckStatus,
  LIMIT_RANGES,
  type LocalLimit,
  type LocalLimits,
  strictestOf,
  type TenderFacts,
} from "#contract/common/tender.ts";
import type { HolidayYear } from "#contract/common/working-days/values.ts";
import type { Budget } from "../budget.ts";
import type { Dates } from "../dates.ts";
import type { Scheme } from "../scoring.ts";
import type { Statement } from "../statements.ts";

/**
 * Whose limits apply. "bidding" is the tendering law, and "unregulated" a firm's own purchase by some other method.
 * The rest are the methods of government procurement, of which "procurement" is any other, or one that is not known.
 */
export type Regime =
  "bidding" | "unregulated" | "tendering" | "consultation" | "negotiation" | "inquiry" | "procurement";

/** All that a check may look at. The facts include people's corrections. */
export type Tender = {
  source: string;
  statements: readonly Statement[];
  facts: TenderFacts;
  regime: Regime;
  dates: Dates;
  budget: Budget;
  ceiling: Budget;
  schemes: readonly Scheme[];
  limits: LocalLimits;
  holidays: readonly HolidayYear[];
};

export type Place = { line: Span; location: string };

export type Outcome =
  | { status: Exclude<CheckStatus, "failed">; detail: string; place?: Place }
  | {
      status: "failed";
      detail: string;
      /** There is none where people supplied all that the check rests on. */
      place: Place | undefined;
      standard: string;
      suggestion: string;
      /** The figure as the line has it, and the only one that could lawfully stand there. */
      mend?: { figure: string; lawful: string };
    };

export type Check = {
  /** What a failure is cited under. A check does not apply where it has no standard. */
  standards: Partial<Record<Regime, string>>;
  /** One outcome for each figure that the text gives. */
  run(tender: Tender, standard: string): Outcome[];
};

export const passed = (detail: string, place?: Place): Outcome => ({ status: "passed", detail, place });
export const notFound = (detail: string, place?: Place): Outcome => ({ status: "not-found", detail, place });
export const notApplicable = (detail: string, place?: Place): Outcome => ({ status: "not-applicable", detail, place });

/** A limit, and the word that tells the reader whether the law or their own office set it. */
export function limitOf(limit: LocalLimit, { limits }: Tender): { value: number; whose: string } {
  const value = strictestOf(limit, limits);
  return { value, whose: value === LIMIT_RANGES[limit].national ? "法定" : "本地规定的" };
}
