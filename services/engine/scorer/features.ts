import * as benefits from "../concepts/benefits.ts";
import * as bidding from "../concepts/bidding.ts";
import * as demands from "../concepts/demands.ts";
import * as locality from "../concepts/locality.ts";
import * as parties from "../concepts/parties.ts";
import * as safeguards from "../concepts/safeguards.ts";
import { sieve } from "../concepts/sieve.ts";
import type { Match } from "../rules/match.ts";
import { BLANK, type Stance } from "../stance.ts";

/** Sorted, because bundlers and Node list a module's exports in different orders. */
const CONCEPTS = Object.entries({ ...benefits, ...bidding, ...demands, ...locality, ...parties, ...safeguards }).sort(
  ([a], [b]) => (a < b ? -1 : 1),
);

const possibleConcepts = sieve(CONCEPTS, ([, pattern]) => pattern);

/** One symbol for each thing whose exact spelling would only teach the scorer its examples. */
const SYMBOLS = [
  [parties.NAMED_FIRM, "Ⓕ"],
  [locality.OUTSIDE, "Ⓞ"],
  [locality.LOCAL, "Ⓛ"],
  [/\d[\d.,]*/, "0"],
  [new RegExp(`${BLANK}+`), BLANK],
] as const;
const REPLACEMENTS = SYMBOLS.map(([pattern, symbol]) => [new RegExp(pattern.source, "g"), symbol] as const);

const LONGEST_GRAM = 3;

/** What the scorer sees of a clause: runs of characters, concepts, excuses and rules. */
export function featuresOf({ asserted, excuses }: Stance, matches: readonly Match[]): Set<string> {
  const features = gramsOf(asserted);
  for (const [name, pattern] of possibleConcepts(asserted)) if (pattern.test(asserted)) features.add(`has:${name}`);
  for (const excuse of excuses) features.add(`excuse:${excuse}`);
  for (const { rule, weak } of matches) features.add(`rule:${rule.id}`).add(weak ? "rule:weak" : "rule:firm");
  return features;
}

export function gramsOf(asserted: string): Set<string> {
  const grams = new Set<string>();
  const text = REPLACEMENTS.reduce((words, [pattern, symbol]) => words.replace(pattern, symbol), asserted);
  for (let at = 0; at < text.length; at++) {
    for (let end = at + 1; end <= Math.min(text.length, at + LONGEST_GRAM); end++) grams.add(text.slice(at, end));
  }
  return grams;
}
