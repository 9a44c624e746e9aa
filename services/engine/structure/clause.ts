import type { Span } from "#contract/common/structured-text.ts";
import type { TenderPart } from "./parts.ts";

/** Folded words, and the same with their places masked, character for character. Patterns read `reading`. */
export type Words = { text: string; reading: string };

/**
 * The unit of review: a sentence, a list item or a table cell. Its words are what it lays down: in a table they follow
 * the row's label, and they leave out unticked options and stock phrases.
 */
export type Clause = Span &
  Words & {
    location: string;
    /** The row's label with its colon, which opens `text`, or nothing. */
    label: string;
    /** Its own words as they stand in the quote. */
    written: Words;
    /** The headings, list stems and table row above and around it, masked. */
    lead: string;
    /** The words that introduce the very list that it is an item of, masked. */
    stem: string;
    /** The sentences before and after it within the same item, masked. */
    neighbours: string;
    /** Where the rewards stand that it governs as a scope article, a list's stem or a definition. */
    governs: readonly string[];
    /** The terms that the same text defines, masked. */
    terms: readonly string[];
    /** Whether the text that it stands in concerns businesses at all. */
    isAboutBusiness: boolean;
    /** The part of a tender that it stands in. A policy has none. */
    part: TenderPart | undefined;
    /** All that the same tender says of who may bid, and of what it buys, masked. */
    tender: { qualifications: string; needs: string };
    /** The titles of a tender's chapter and sections above it, outermost first. */
    headings: readonly string[];
  };
