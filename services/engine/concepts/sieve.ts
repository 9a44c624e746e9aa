import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Single characters and pairs, at least one of which stands in any text that a pattern matches. */
type Cues = readonly string[] | undefined;

const SLOTS = 0x10000;
const MOST_SETS = 3;
/** A lone character turns up about this many times as often as a pair. */
const SINGLE_COST = 8;

/**
 * Picks out the items whose pattern could match a text, in their order. It never drops one that does match.
 * One pass over a clause rules out most patterns, which is several times quicker than trying each.
 */
export function sieve<Item>(items: readonly Item[], patternOf: (item: Item) => RegExp): (text: string) => Item[] {
  const parser = new RegExpParser();
  const slots = new Map<number, number[]>();
  // Each item has a bit for each of its sets of cues, and passes when the text has cleared them all.
  const wanted = new Uint8Array(items.length);
  items.forEach((item, index) => {
    const sets = cueSetsOf(parser.parsePattern(patternOf(item).source).alternatives);
    wanted[index] = (1 << sets.length) - 1;
    sets.forEach((cues, bit) => {
      for (const cue of cues) {
        const slot = slotOf(cue.charCodeAt(0), cue.charCodeAt(1) || 0);
        slots.set(slot, [...(slots.get(slot) ?? []), (index << 8) | (1 << bit)]);
      }
    });
  });

  const packed = pack(slots);
  const unmet = new Uint8Array(items.length);
  return (text) => {
    unmet.set(wanted);
    for (let at = 0; at < text.length; at++) {
      meet(packed, slotOf(text.charCodeAt(at), 0), unmet);
      if (at > 0) meet(packed, slotOf(text.charCodeAt(at - 1), text.charCodeAt(at)), unmet);
    }
    const passed: Item[] = [];
    for (let index = unmet.indexOf(0); index >= 0; index = unmet.indexOf(0, index + 1)) {
      const item = items[index];
      if (item !== undefined) passed.push(item);
    }
    return passed;
  };
}

/**
 * Each slot's marks stand in `marks` from its start, up to a zero. Most slots have none, which `used` says in one
 * bit, so that it stays in the processor's nearest cache.
 */
type Packed = { used: Uint8Array; starts: Uint32Array; marks: Int32Array };

function pack(slots: ReadonlyMap<number, readonly number[]>): Packed {
  const used = new Uint8Array(SLOTS / 8);
  const starts = new Uint32Array(SLOTS);
  const marks: number[] = [];
  for (const [slot, own] of slots) {
    used[slot >> 3] = (used[slot >> 3] ?? 0) | (1 << (slot & 7));
    starts[slot] = marks.length;
    marks.push(...own, 0);
  }
  return { used, starts, marks: Int32Array.from(marks) };
}

function meet({ used, starts, marks }: Packed, slot: number, unmet: Uint8Array): void {
  if (((used[slot >> 3] ?? 0) & (1 << (slot & 7))) === 0) return;
  for (let at = starts[slot] ?? 0, mark = marks[at]; mark; mark = marks[++at])
    unmet[mark >> 8] = (unmet[mark >> 8] ?? 0) & ~mark;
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
