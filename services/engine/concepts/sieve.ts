import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Single characters and pairs, at least one of which stands in any text that a pattern matches. */
type Cues = readonly string[] | undefined;

const MOST_SETS = 3;
/** A lone character turns up about this many times as often as a pair. */
const SINGLE_COST = 8;

/**
 * Picks out the items whose pattern could match a text, in their order. It never drops one that does match.
 * One pass over a clause rules out most patterns, which is several times quicker than trying each.
 */
export function sieve<Item>(items: readonly Item[], patternOf: (item: Item) => RegExp): (text: string) => Item[] {
  const parser = new RegExpParser();
  const setsOfItems = items.map((item) =>
    cueSetsOf(parser.parsePattern(patternOf(item).source).alternatives).map((cues) => ({ cues })),
  );
  const setsByCue = new Map<string, object[]>();
  for (const set of setsOfItems.flat()) {
    for (const cue of set.cues) setsByCue.set(cue, [...(setsByCue.get(cue) ?? []), set]);
  }
  return (text) => {
    const met = new Set<object>();
    for (let at = 0; at < text.length; at++) {
      for (const set of setsByCue.get(text.charAt(at)) ?? []) met.add(set);
      for (const set of setsByCue.get(text.slice(at, at + 2)) ?? []) met.add(set);
    }
    return items.filter((_, index) => setsOfItems[index]?.every((set) => met.has(set)));
  };
}

/** The rarest few sets of cues, each of which a matching text must meet. */
function cueSetsOf(alternatives: readonly AST.Alternative[]): (readonly string[])[] {
  const [only, ...others] = alternatives;
  const sets = only && others.length === 0 ? cuesOfEach(only.elements) : [cuesOfAny(alternatives)];
  return sets
    .filter((cues) => cues !== undefined)
    .sort((a, b) => costOf(a) - costOf(b))
    .slice(0, MOST_SETS);
}

function cuesOfAny(alternatives: readonly AST.Alternative[]): Cues {
  const cues = new Set<string>();
  for (const { elements } of alternatives) {
    const rarest = rarestCues(elements);
    if (!rarest) return undefined;
    for (const cue of rarest) cues.add(cue);
  }
  return [...cues];
}

/** Every element of a sequence must match, so the cues of any one will do. */
function rarestCues(elements: readonly AST.Element[]): Cues {
  return cuesOfEach(elements).reduce<Cues>(
    (rarest, cues) => (costOf(cues) < costOf(rarest) ? cues : rarest),
    undefined,
  );
}

function cuesOfEach(elements: readonly AST.Element[]): Cues[] {
  return elements.map((element, index) => {
    const next = elements[index + 1];
    const paired = element.type === "Character" && next?.type === "Character";
    return paired ? [String.fromCharCode(element.value, next.value)] : cuesOf(element);
  });
}

function cuesOf(element: AST.Element): Cues {
  if (element.type === "Character") return [String.fromCharCode(element.value)];
  if (element.type === "Group") return cuesOfAny(element.alternatives);
  if (element.type === "Quantifier") return element.min > 0 ? cuesOf(element.element) : undefined;
  if (element.type !== "CharacterClass" || element.negate) return undefined;
  const characters = element.elements.flatMap((member) =>
    member.type === "Character" ? String.fromCharCode(member.value) : [],
  );
  return characters.length === element.elements.length ? characters : undefined;
}

function costOf(cues: Cues): number {
  return cues?.reduce((cost, cue) => cost + (cue.length === 1 ? SINGLE_COST : 1), 0) ?? Number.POSITIVE_INFINITY;
}
