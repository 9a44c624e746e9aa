/** A text with the drafter's edits in it. */
import type { Block, Span } from "#contract/common/structured-text.ts";
import { sharedEnds } from "#formats/write/annotate/places.ts";

export type Edit = { start: number; original: string; wording: string };
type Difference = Span & { inserted: string };

/** Where each edit's wording stands in the new text, and what was left of the paragraphs that went with it. */
export type MendedText = { blocks: Block[]; outcomes: { spans: Span[]; leftovers: string[] }[] };

const NUMERAL = "[\\d０-９一二三四五六七八九十百零〇]+";
const BARE_ITEM = new RegExp(`^(?:[（(]?${NUMERAL}[）)、.．]|\\d+(?:\\.\\d+)+\\.?|[①-⑳])?$`);
const BARE_ARTICLE = new RegExp(`^第${NUMERAL}条$`);
const NEW_ARTICLE = new RegExp(`^\\s*第${NUMERAL}[条章节]`);

/** A clause is shown and edited as one line, even where a page or a cell broke it. */
export function unbroken(text: string): string {
  return text.replaceAll("\n", "");
}

export function spanOf({ start, original }: Pick<Edit, "start" | "original">): Span {
  return { start, end: start + original.length };
}

function differenceOf(before: string, after: string): Difference {
  const { head, tail } = sharedEnds(before, after);
  return { start: head, end: before.length - tail, inserted: after.slice(head, after.length - tail) };
}

/** Two rewordings of one clause together. Null if they touch the same words, so that one would undo the other. */
export function merged(original: string, one: string, other: string): string | null {
  if (one === original || one === other) return other;
  const [a, b] = [differenceOf(original, one), differenceOf(original, other)];
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  if (first.end >= second.start) return null;
  const between = original.slice(first.end, second.start);
  return original.slice(0, first.start) + first.inserted + between + second.inserted + original.slice(second.end);
}

/** Only what differs is replaced, so that the rest of a clause stays in its own paragraphs and cells. */
function changeOf({ start, original, wording }: Edit): Difference {
  const offsets = original.split("").flatMap((sign, index) => (sign === "\n" ? [] : start + index));
  const difference = differenceOf(unbroken(original), wording);
  const end = (offsets[difference.end - 1] ?? start - 1) + 1;
  return { ...difference, start: difference.start < difference.end ? (offsets[difference.start] ?? end) : end, end };
}

/** The edits are in the order of the text. A paragraph of which only the number is left goes too. */
export function applyEdits(blocks: readonly Block[], edits: readonly Edit[]): MendedText {
  const placed = edits.map((edit) => {
    const outcome: MendedText["outcomes"][number] = { spans: [], leftovers: [] };
    return { ...spanOf(edit), change: changeOf(edit), outcome };
  });
  let next = 0;
  const drafts = blocks.map((block) => {
    const [from, to] = [next, next + block.text.length];
    next = to + "\n".length;
    const within = (offset: number): number => Math.min(to, Math.max(from, offset)) - from;
    let { text } = block;
    const touching = placed.filter(({ start, end }) => start < to && from < end);
    const marks = touching.map(({ start, end, change, outcome }) => {
      const shift = (): number => text.length - block.text.length;
      const opening = within(start) + shift();
      const inserted = from <= change.start && change.start <= to ? change.inserted : "";
      text = text.slice(0, within(change.start) + shift()) + inserted + text.slice(within(change.end) + shift());
      return { outcome, start: opening, end: within(end) + shift() };
    });
    return { block: { ...block, text }, marks, isDropped: false };
  });

  // An article's number stays while paragraphs of that article follow it.
  let following: string | undefined;
  for (const draft of drafts.toReversed()) {
    const { text, cell } = draft.block;
    const rest = text.replace(/\s/g, "");
    const isBare = BARE_ITEM.test(rest) || (BARE_ARTICLE.test(rest) && (!following || NEW_ARTICLE.test(following)));
    draft.isDropped = draft.marks.length > 0 && (cell ? !rest : isBare);
    if (draft.isDropped) for (const { outcome } of draft.marks) outcome.leftovers.push(rest);
    else following = text;
  }

  const kept = drafts.filter(({ isDropped }) => !isDropped);
  let offset = 0;
  for (const { block, marks } of kept) {
    for (const { outcome, start, end } of marks)
      if (start < end) outcome.spans.push({ start: offset + start, end: offset + end });
    offset += block.text.length + "\n".length;
  }
  return { blocks: kept.map(({ block }) => block), outcomes: placed.map(({ outcome }) => outcome) };
}
