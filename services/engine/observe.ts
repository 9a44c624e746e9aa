import { type DocumentKind, QUOTE_LENGTH } from "#contract/common/findings.ts";
import { type Match, matchRules } from "./rules/match.ts";
import { featuresOf } from "./scorer/features.ts";
import { type Stance, stanceOf } from "./stance.ts";
import type { Clause } from "./structure/clause.ts";

/** Everything noticed about a clause before it is judged. Review and training both start from here. */
export type Observation = { clause: Clause; stance: Stance; matches: Match[]; features: string[] };

/** Passes over what lays nothing down, and what is too short to, unless it is a brand under that title. */
export function observeAll(clauses: readonly Clause[], kind: DocumentKind): Observation[] {
  const isLongEnough = ({ written, text, start }: Clause): boolean =>
    written.text.length >= QUOTE_LENGTH.min || (text.includes("品牌：") && start >= QUOTE_LENGTH.min);
  return clauses
    .filter((clause) => isLongEnough(clause) && clause.text.length > clause.label.length)
    .map((clause) => observe(clause, kind));
}

export function observe(clause: Clause, kind: DocumentKind): Observation {
  const stance = stanceOf(clause);
  const matches = matchRules(clause, stance, kind);
  return { clause, stance, matches, features: featuresOf(stance, matches) };
}
