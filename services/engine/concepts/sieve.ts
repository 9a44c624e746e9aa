import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Single characters and pairs, at least one of which stands in any text that a pattern matches. */
type Cues = readonly string[] | undefined;

const SLOTS = 0x10000;
/** A lone character turns up about this many times as often as a pair. */
const SINGLE_COST = 8;

/**
 * Picks out the items whose pattern could match a text, in their order. It never drops one that does match.
 * One pass over a clause rules out most patterns, which is several times quicker than trying each.
 */
export function sieve<Item>(items: readonly Item[], patternOf: (item: Item) => RegExp): (text: string) => Item[] {
  const parser = new RegExpParser();
  const slots = new Array<number[] | undefined>(SLOTS).fill(undefined);
  const uncued = new Uint8Array(items.length);
  items.forEach((item, index) => {
    const cues = cuesOfAny(parser.parsePattern(patternOf(item).source).alternatives);
    if (!cues) uncued[index] = 1;
    for (const cue of cues ?? []) {
      const slot = slotOf(cue.charCodeAt(0), cue.charCodeAt(1) || 0);
      slots[slot] = [...(slots[slot] ?? []), index];
    }
  });
  const passed = new Uint8Array(items.length);
  const pass = (slot: number) => {
    const indexes = slots[slot];
    if (indexes) for (const index of indexes) passed[index] = 1;
  };
  return (text) => {
    passed.set(uncued);
    for (let at = 0; at < text.length; at++) {
      pass(slotOf(text.charCodeAt(at), 0));
      if (at > 0) pass(slotOf(text.charCodeAt(at - 1), text.charCodeAt(at)));
    }
    return items.filter((_, index) => passed[index]);
  };
}

/** Two cues may share a slot, which only lets an extra item through. */
function slotOf(first: number, second: number): number {
  return (first + second * 40503) & (SLOTS - 1);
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
  let rarest: Cues;
  elements.forEach((element, index) => {
    const next = elements[index + 1];
    const paired = element.type === "Character" && next?.type === "Character";
    const cues = paired ? [String.fromCharCode(element.value, next.value)] : cuesOf(element);
    if (costOf(cues) < costOf(rarest)) rarest = cues;
  });
  return rarest;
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
