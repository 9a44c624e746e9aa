import type { Range } from "./structure/lines.ts";

const LONGEST_EXCERPT = 50;
const PAIRS = ["（）", "《》", "“”", "〔〕"];

/** A pattern may stop in the middle of a word, so the excerpt runs out to the punctuation on either side. */
export function offendingWords(text: string, words: Range): string {
  const { from, to } = phraseAround(text, words, /[，；。：]/g);
  return excerpt(text.slice(to - from <= LONGEST_EXCERPT ? from : outside(text, words.from, -1), to));
}

/** Widens some words to the nearest of these pauses on either side that stands outside all brackets. */
export function phraseAround(text: string, { from, to }: Range, pause: RegExp): Range {
  const ranges = bracketed(text);
  const pauses = Array.from(text.matchAll(pause), ({ index }) => index).filter(
    (at) => !ranges.some((range) => range.from < at && at < range.to),
  );
  return { from: (pauses.findLast((at) => at < from) ?? -1) + 1, to: pauses.find((at) => at >= to - 1) ?? text.length };
}

/** Words fit to stand in quotation marks. Long ones lose their middle, and never half of a bracket. */
export function excerpt(words: string): string {
  const text = words.replace(/^[，；。：、]+|[，；。：、]+$/g, "");
  const head = outside(text, LONGEST_EXCERPT / 2, 1);
  const tail = outside(text, text.length - LONGEST_EXCERPT / 2, -1);
  return innerQuotes(tail - head > 2 ? `${text.slice(0, head)}……${text.slice(tail)}` : text);
}

export function innerQuotes(text: string): string {
  return text.replaceAll("“", "‘").replaceAll("”", "’");
}

/** The stretches between a bracket and its partner. A bracket with no partner, as in 1）, encloses nothing. */
function bracketed(text: string): Range[] {
  return PAIRS.flatMap(([opening, closing]) => {
    const open: number[] = [];
    const ranges: Range[] = [];
    for (let at = 0; at < text.length; at++) {
      if (text[at] === opening) open.push(at);
      const from = text[at] === closing ? open.pop() : undefined;
      if (from !== undefined) ranges.push({ from, to: at + 1 });
    }
    return ranges;
  });
}

/** The nearest place in this direction at which a cut splits no bracket, figure or character. */
function outside(text: string, at: number, direction: 1 | -1): number {
  const ranges = bracketed(text);
  const splits = (cut: number): boolean =>
    ranges.some(({ from, to }) => from < cut && cut < to) ||
    /^(?:[\w.][\w.%]|[\ud800-\udbff].)$/.test(text.slice(cut - 1, cut + 1));
  let cut = at;
  while (cut > 0 && cut < text.length && splits(cut)) cut += direction;
  return cut;
}
