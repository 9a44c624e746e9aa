import type { Span } from "#contract/values/structured-text.ts";

/** The unit of review: a sentence, a list item or a table cell. */
export type Clause = Span & {
  location: string;
  /** The folded words. In a table they follow the row's label. */
  text: string;
  /** `text` with its places masked, character for character. Patterns read this. */
  reading: string;
  /** How many characters of `text` are the row's label and not the clause's own. */
  labelLength: number;
  /** The headings, list stems and table row above and around it, masked. */
  lead: string;
  /** The words that introduce the very list that it is an item of, masked. */
  stem: string;
  /** The sentences before and after it within the same item, masked. */
  neighbours: string;
};
