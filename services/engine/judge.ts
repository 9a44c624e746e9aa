import type { Category, DocumentKind } from "#contract/values/review.ts";
import type { Observation } from "./observe.ts";
import type { Match } from "./rules/match.ts";
import type { Scorer } from "./scorer/model.ts";
import { BLANK } from "./stance.ts";
import { findStandard, type Standard, standardsFor } from "./standards/index.ts";

/** Why a clause is flagged: the rules that it meets, the leading one first, or none if the scorer is alone. */
export type Verdict = { standard: Standard; matches: Match[] };

/**
 * The score that a clause must pass, by what the rules made of it: [in a short text, in a long one].
 * Every clause is a chance of a false alarm, so the more there are, the more each must show.
 */
export const BARS = {
  firm: [-3, -1.5],
  weak: [-1, 0],
  unmatched: [-0.3, 2.1],
} as const;
const SHORT_TEXT = 4;
const LONG_TEXT = 60;

/** Shorter than this and with no closing punctuation, a line is a heading or a form's label. */
const SHORTEST_OPEN_STATEMENT = 18;

/** The scorer alone does not overrule a clause that cites national law or promises equal treatment. */
const CONCLUSIVE = ["national-basis", "equal-treatment"] as const;

export type Setting = { kind: DocumentKind; clauseCount: number; scorer: Scorer };

export function judge(observation: Observation, { kind, clauseCount, scorer }: Setting): Verdict | undefined {
  const { score, fits } = scorer(observation.features);
  const passes = (bar: keyof typeof BARS) =>
    score > barAt(BARS[bar], clauseCount) && (bar === "firm" || isStatement(observation));
  const matches = observation.matches.filter(({ weak }) => passes(weak ? "weak" : "firm"));
  if (matches.length === 0) {
    const excused = CONCLUSIVE.some((excuse) => observation.stance.excuses.has(excuse));
    const standard = !excused && passes("unmatched") ? likeliestStandard(fits(), kind) : undefined;
    return standard && { standard, matches };
  }
  const standard = findStandard(matches[0]?.rule.standards[kind]?.[0] ?? "");
  return standard && { standard, matches };
}

function barAt([short, long]: readonly [number, number], clauseCount: number): number {
  const length = Math.log(clauseCount / SHORT_TEXT) / Math.log(LONG_TEXT / SHORT_TEXT);
  return short + (long - short) * Math.min(1, Math.max(0, length));
}

function isStatement({ clause, stance }: Observation): boolean {
  const asserted = stance.asserted.replaceAll(BLANK, "");
  return asserted.length >= (/[，。；]/.test(clause.text) ? 8 : SHORTEST_OPEN_STATEMENT);
}

/** Settles the category first, since its standards share their evidence and would otherwise split the vote. */
function likeliestStandard(fits: ReadonlyMap<string, number>, kind: DocumentKind): Standard | undefined {
  const categories = new Map<Category, { total: number; best: Standard; bestFit: number }>();
  for (const standard of standardsFor(kind)) {
    const fit = fits.get(standard.id) ?? 0;
    const { total = 0, best = standard, bestFit = 0 } = categories.get(standard.category) ?? {};
    categories.set(standard.category, {
      total: total + fit,
      best: fit > bestFit ? standard : best,
      bestFit: Math.max(fit, bestFit),
    });
  }
  return [...categories.values()].sort((a, b) => b.total - a.total)[0]?.best;
}
