import { type DocumentKind, QUOTE_LENGTH } from "#contract/values/review.ts";
import { type Match, matchRules } from "./rules/match.ts";
import { featuresOf } from "./scorer/features.ts";
import { type Stance, stanceOf } from "./stance.ts";
import type { Clause } from "./structure/clause.ts";

/** Everything noticed about a clause before it is judged. Review and training both start from here. */
export type Observation = { clause: Clause; stance: Stance; matches: Match[]; features: string[] };

/** Passes over what is too short to quote, and what lays nothing down. */
export function observeAll(clauses: readonly Clause[], kind: DocumentKind): Observation[] {
  return clauses
    .filter(({ written, text, label }) => written.text.length >= QUOTE_LENGTH.min && text.length > label.length)
    .map((clause) => observe(clause, kind));
}

export function observe(clause: Clause, kind: DocumentKind): Observation {
  const stance = stanceOf(clause);
  const matches = matchRules(clause, stance, kind);
  return { clause, stance, matches, features: featuresOf(stance, matches) };
}
