import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Single characters and pairs, at least one of which stands in any text that a pattern matches. */
type Cues = readonly string[] | undefined;

/** `metIn` numbers the last text that held one of its cues. */
type CueSet = { cues: readonly string[]; metIn: number };
type Entry<Item> = { item: Item; sets: CueSet[] };

const MOST_SETS = 3;
/** A lone character turns up about this many times as often as a pair. */
const SINGLE_COST = 8;

/**
 * Picks out the items whose pattern could match a text, in their order. It never drops one that does match.
 * One pass over a clause rules out most patterns, which is several times quicker than trying each.
 */
export function sieve<Item>(items: readonly Item[], patternOf: (item: Item) => RegExp): (text: string) => Item[] {
  const parser = new RegExpParser();
  const entries = items.map((item): Entry<Item> => {
    const sets = cueSetsOf(parser.parsePattern(patternOf(item).source).alternatives);
    return { item, sets: sets.map((cues) => ({ cues, metIn: 0 })) };
  });
  const setsByCue = new Map<number, CueSet[]>();
  for (const set of entries.flatMap(({ sets }) => sets)) {
    for (const key of set.cues.map((cue) => keyOf(cue, 0, cue.length))) {
      const sets = setsByCue.get(key) ?? [];
      setsByCue.set(key, sets);
      sets.push(set);
    }
  }
  let texts = 0;
  const meet = (key: number): void => {
    const sets = setsByCue.get(key);
    if (sets) for (const set of sets) set.metIn = texts;
  };
  const isMet = ({ metIn }: CueSet): boolean => metIn === texts;
  return (text) => {
    texts++;
    for (let at = 0; at < text.length; at++) {
      meet(keyOf(text, at, 1));
      if (at > 0) meet(keyOf(text, at - 1, 2));
    }
    return entries.filter(({ sets }) => sets.every(isMet)).map(({ item }) => item);
  };
}

/** Two cues may share a key, which only lets an extra item through. */
function keyOf(text: string, at: number, length: number): number {
  return text.charCodeAt(at) + (length > 1 ? text.charCodeAt(at + 1) * 16_001 : 0);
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
