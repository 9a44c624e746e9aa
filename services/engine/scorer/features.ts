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
const SYMBOLS = (
  [
    [parties.NAMED_FIRM, "Ⓕ"],
    [locality.OUTSIDE, "Ⓞ"],
    [locality.LOCAL, "Ⓛ"],
  ] as const
).map(([concept, symbol]) => ({ concept, everywhere: new RegExp(concept.source, "g"), symbol }));
const BLANKS = new RegExp(`${BLANK}+`, "g");

const LONGEST_GRAM = 3;
const MET = new Int32Array(256);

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

/** What the scorer sees of a clause, each once: runs of characters, concepts, excuses and rules. */
export function featuresOf({ asserted, excuses }: Stance, matches: readonly Match[]): Feature[] {
  const named = new Set<Feature>();
  const add = (family: Family, name: string) => named.add(featureOf(family, hashOf(name)));
  const concepts = possibleConcepts(asserted).filter(([, pattern]) => pattern.test(asserted));
  for (const [name] of concepts) add("concept", name);
  for (const excuse of excuses) add("concept", excuse);
  for (const { rule, weak } of matches) {
    add("rule", rule.id);
    add("rule", weak ? "weak" : "firm");
  }
  const first = SYMBOLS.findIndex(({ concept }) => concepts.some(([, pattern]) => pattern === concept));
  return gramsOf(asserted, first < 0 ? [] : SYMBOLS.slice(first)).concat([...named]);
}

/** `symbols` may leave out the first ones, if their concepts are known not to be in the text. */
export function gramsOf(asserted: string, symbols = SYMBOLS): Feature[] {
  const text = symbols
    .reduce((words, { everywhere, symbol }) => words.replace(everywhere, symbol), asserted)
    .replace(/\d[\d.,]*/g, "0")
    .replace(BLANKS, BLANK);
  const grams: Feature[] = [];
  // A Set would be rebuilt several times as it grew. A gram is looked for only if its bit has been met before.
  MET.fill(0);
  for (let from = 0; from < text.length; from++) {
    let hash = EMPTY_HASH;
    for (let at = from; at < Math.min(text.length, from + LONGEST_GRAM); at++) {
      hash = extendHash(hash, text.charCodeAt(at));
      const gram = featureOf("gram", hash);
      const word = (gram >> 7) % MET.length;
      const bit = 1 << (gram >> 2);
      if (((MET[word] ?? 0) & bit) === 0 || !grams.includes(gram)) grams.push(gram);
      MET[word] = (MET[word] ?? 0) | bit;
    }
  }
  return grams;
}
