import type { DocumentKind } from "#contract/values/review.ts";
import { citeMatches, citeUnmatched, type Verdict } from "./cite.ts";
import { BENEFIT, MONEY } from "./concepts/benefits.ts";
import { CRITERIA } from "./concepts/bidding.ts";
import { BUYS } from "./concepts/demands.ts";
import { GOODS } from "./concepts/locality.ts";
import { WRONGDOING } from "./concepts/safeguards.ts";
import type { Observation } from "./observe.ts";
import type { Scorer } from "./scorer/model.ts";
import { BLANK, type Stance } from "./stance.ts";

export type Setting = { kind: DocumentKind; clauseCount: number; scorer: Scorer };

/**
 * The score that a clause must pass, by what else speaks against it. Every clause is a chance of a false alarm, so
 * the bar rises with the length of the text.
 */
export const BARS = {
  firmMatch: { short: -3, long: -1.5 },
  weakMatch: { short: -1, long: 0 },
  noMatch: { short: -0.3, long: 2.1 },
  /** Most of a solicitation is procedure and contract terms, which set no criterion and seldom offend. */
  noMatchInProcedure: { short: -0.3, long: 4 },
} as const;
type Bar = (typeof BARS)[keyof typeof BARS];

/** In clauses. */
const SHORT_TEXT = 4;
const LONG_TEXT = 60;

const SHORTEST_STATEMENT = 8;
/** Shorter than this and with no punctuation, a line is a heading or a form's label. */
const SHORTEST_UNPUNCTUATED_STATEMENT = 18;

export function judge(observation: Observation, { kind, clauseCount, scorer }: Setting): Verdict | undefined {
  const { score, fits } = scorer(observation.features);
  const passes = (bar: Bar) =>
    score > heightOf(bar, clauseCount) && (bar === BARS.firmMatch || isStatement(observation));
  const matches = observation.matches.filter(({ weak }) => passes(weak ? BARS.weakMatch : BARS.firmMatch));
  if (matches.length > 0) return citeMatches(matches, fits(), kind);

  const { clause, stance } = observation;
  if (isExcused(stance)) return undefined;
  const procedural = kind !== "policy" && !CRITERIA.test(clause.reading) && !CRITERIA.test(clause.lead);
  return passes(procedural ? BARS.noMatchInProcedure : BARS.noMatch) ? citeUnmatched(fits(), kind) : undefined;
}

/** The scorer alone does not overrule national law, a promise of equal treatment, a penalty for fraud or plain aid to individuals. */
function isExcused({ asserted, excuses }: Stance): boolean {
  if (excuses.has("national-basis") || excuses.has("equal-treatment")) return true;
  if (WRONGDOING.test(asserted) && !BENEFIT.test(asserted)) return true;
  return excuses.has("individuals") && MONEY.test(asserted) && !BUYS.test(asserted) && !GOODS.test(asserted);
}

function heightOf({ short, long }: Bar, clauseCount: number): number {
  const length = Math.log(clauseCount / SHORT_TEXT) / Math.log(LONG_TEXT / SHORT_TEXT);
  return short + (long - short) * Math.min(1, Math.max(0, length));
}

function isStatement({ clause, stance }: Observation): boolean {
  const shortest = /[，。；]/.test(clause.text) ? SHORTEST_STATEMENT : SHORTEST_UNPUNCTUATED_STATEMENT;
  return stance.asserted.replaceAll(BLANK, "").length >= shortest;
}
