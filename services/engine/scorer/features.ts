import * as benefits from "../concepts/benefits.ts";
import * as bidding from "../concepts/bidding.ts";
import * as demands from "../concepts/demands.ts";
import * as locality from "../concepts/locality.ts";
import * as parties from "../concepts/parties.ts";
import * as safeguards from "../concepts/safeguards.ts";
import { sieve } from "../concepts/sieve.ts";
import type { Match } from "../rules/match.ts";
import { BLANK, type Stance } from "../stance.ts";
import { EMPTY_HASH, extendHash, hashOf } from "../text/hash.ts";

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

const FAMILIES = ["gram", "concept", "rule"] as const;
export type Family = (typeof FAMILIES)[number];

/** A hash, with the family in its lowest two bits. Small integers are far quicker to collect and look up than strings. */
export type Feature = number;

export function familyOf(feature: Feature): Family {
  return FAMILIES[feature & 3] ?? "gram";
}

function featureOf(family: Family, hash: number): Feature {
  return ((hash >>> 4) << 2) | FAMILIES.indexOf(family);
}

/** What the scorer sees of a clause: runs of characters, concepts, excuses and rules. */
export function featuresOf({ asserted, excuses }: Stance, matches: readonly Match[]): Set<Feature> {
  const features = gramsOf(asserted);
  const add = (family: Family, name: string) => features.add(featureOf(family, hashOf(name)));
  for (const [name, pattern] of possibleConcepts(asserted)) if (pattern.test(asserted)) add("concept", name);
  for (const excuse of excuses) add("concept", excuse);
  for (const { rule, weak } of matches) {
    add("rule", rule.id);
    add("rule", weak ? "weak" : "firm");
  }
  return features;
}

export function gramsOf(asserted: string): Set<Feature> {
  const grams = new Set<Feature>();
  const text = REPLACEMENTS.reduce((words, [pattern, symbol]) => words.replace(pattern, symbol), asserted);
  for (let from = 0; from < text.length; from++) {
    let hash = EMPTY_HASH;
    for (let at = from; at < Math.min(text.length, from + LONGEST_GRAM); at++) {
      hash = extendHash(hash, text.charCodeAt(at));
      grams.add(featureOf("gram", hash));
    }
  }
  return grams;
}
