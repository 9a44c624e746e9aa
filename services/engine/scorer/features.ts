import * as benefits from "../concepts/benefits.ts";
import * as bidding from "../concepts/bidding.ts";
import * as demands from "../concepts/demands.ts";
import * as locality from "../concepts/locality.ts";
import * as parties from "../concepts/parties.ts";
import * as rewards from "../concepts/rewards.ts";
import * as safeguards from "../concepts/safeguards.ts";
import { sieve } from "../concepts/sieve.ts";
import type { Match } from "../rules/match.ts";
import { BLANK, type Stance } from "../stance.ts";
import { BASIS } from "../structure/stock-phrases.ts";

/** Sorted, because bundlers and Node list a module's exports in different orders. */
const CONCEPTS = Object.entries({
  ...benefits,
  ...bidding,
  ...demands,
  ...locality,
  ...parties,
  ...rewards,
  ...safeguards,
}).sort(([a], [b]) => (a < b ? -1 : 1));

const possibleConcepts = sieve(CONCEPTS, ([, pattern]) => pattern);

/** One symbol for each thing whose exact spelling would only teach the scorer its examples. A basis gets none. */
const SYMBOLS = (
  [
    [BASIS, ""],
    [parties.NAMED_FIRM, "Ⓕ"],
    [locality.OUTSIDE, "Ⓞ"],
    [locality.LOCAL, "Ⓛ"],
    [/\d[\d.,]*/, "0"],
    [new RegExp(`${BLANK}+`), " "],
  ] as const
).map(([pattern, symbol]) => ({ everywhere: new RegExp(pattern.source, "g"), symbol }));

const LONGEST_GRAM = 3;

export type Family = "gram" | "concept" | "rule";

/** A run of characters stands for itself, and anything else is named after its family. */
export function familyOf(feature: string): Family {
  return feature.startsWith("rule:") ? "rule" : feature.startsWith("concept:") ? "concept" : "gram";
}

/** What the scorer sees of a clause, each once: runs of characters, concepts and rules. */
export function featuresOf({ asserted, excuses }: Stance, matches: readonly Match[]): string[] {
  const concepts = possibleConcepts(asserted).flatMap(([name, pattern]) => (pattern.test(asserted) ? name : []));
  if (excuses.has("individuals")) concepts.push("individuals");
  const rules = matches.flatMap(({ rule, weak }) => (rule.asks ? rule.id : [rule.id, weak ? "weak" : "firm"]));
  return [
    ...gramsOf(asserted),
    ...concepts.map((name) => `concept:${name}`),
    ...new Set(rules.map((name) => `rule:${name}`)),
  ];
}

export function gramsOf(asserted: string): string[] {
  const text = SYMBOLS.reduce((words, { everywhere, symbol }) => words.replace(everywhere, symbol), asserted);
  const grams = new Set<string>();
  for (let from = 0; from < text.length; from++) {
    for (let to = from + 1; to <= Math.min(text.length, from + LONGEST_GRAM); to++) grams.add(text.slice(from, to));
  }
  return [...grams];
}
