import type { Span } from "#contract/common/structured-text.ts";

/** Where `quote` stands in `text`. Copying from a page adds and drops spaces and line breaks, so those are ignored. */
export function placesOf(quote: string, text: string): Span[] {
  const characters = [...quote.replace(/\s+/g, "")].map((character) => character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  if (characters.length === 0) return [];
  const matches = text.matchAll(new RegExp(characters.join("\\s*"), "g"));
  return Array.from(matches, ({ index, 0: found }) => ({ start: index, end: index + found.length }));
}

/** Where a quote that once began at `start` stands in a text that was read anew. */
export function relocate(quote: string, start: number, text: string): Span | undefined {
  if (text.startsWith(quote, start)) return { start, end: start + quote.length };
  return placesOf(quote, text).toSorted((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start))[0];
}

/** Two files of one text differ in their spaces and line breaks, and often in the width of their punctuation. */
export function wordingOf(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, "");
}
