import type { DocumentKind } from "#contract/values/review.ts";
import { type Match, matchRules } from "./rules/match.ts";
import { type Feature, featuresOf } from "./scorer/features.ts";
import { type Stance, stanceOf } from "./stance.ts";
import type { Clause } from "./structure/clause.ts";

/** Everything noticed about a clause before it is judged. Review and training both start from here. */
export type Observation = { clause: Clause; stance: Stance; matches: Match[]; features: Feature[] };

export function observe(clause: Clause, kind: DocumentKind): Observation {
  const stance = stanceOf(clause);
  const matches = matchRules(clause, stance, kind);
  return { clause, stance, matches, features: featuresOf(stance, matches) };
}
