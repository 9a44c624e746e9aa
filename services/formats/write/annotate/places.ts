/** Finds words of the reader's text among a document's runs, which lack its numbers, notes, symbols and chosen values. */
import { QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import type { Runs } from "./runs.ts";

/** Deletes a span of `Runs.text`, which may be empty, and puts `inserted` after it. */
export type Change = Span & {
  inserted: string;
  /** It only inserts, and before the first of its words. */
  opensClause?: boolean;
};

type Place = Span & { change?: Change };

/** Text without its spaces and unseen marks, and where each character that is left came from. */
type Squeezed = { text: string; origins: number[] };

/** How far apart, beyond the length of a quote, two pieces of it may lie. */
const SLACK = 20;
const SHORTEST_PIECE = 2;

/** A change that is to be tracked must lie in one paragraph, and outside other people's insertions. */
export function placer(
  readText: string,
  runs: Runs,
  { isTracking } = { isTracking: true },
): (span: Span, rewrite: string | null) => Place | undefined {
  const read = squeeze(readText);
  const written = squeeze(runs.text);
  const spanOf = (at: number, length: number): Span => ({
    start: written.origins[at] ?? 0,
    end: (written.origins[at + length - 1] ?? 0) + 1,
  });

  /** Words that stand in several places are told apart by their order, provided that both texts have as many. */
  function find(at: number, length: number): number | undefined {
    const words = read.text.slice(at, at + length);
    const inRead = occurrences(words, read.text);
    const inWritten = occurrences(words, written.text);
    return inRead.length === inWritten.length ? inWritten[inRead.indexOf(at)] : undefined;
  }

  /** The longest stretches of the words that can each be found among the runs. */
  function piecesOf(from: number, words: string): { at: number; length: number }[] {
    const pieces: { at: number; length: number }[] = [];
    for (let start = 0; start < words.length; ) {
      let [length, tooLong] = [0, words.length - start + 1];
      while (tooLong - length > 1) {
        const middle = (length + tooLong) >> 1;
        if (written.text.includes(words.slice(start, start + middle))) length = middle;
        else tooLong = middle;
      }
      const at = length >= SHORTEST_PIECE ? find(from + start, length) : undefined;
      if (at !== undefined) pieces.push({ at, length });
      start += at === undefined ? 1 : length;
    }
    return pieces;
  }

  /** Only what differs is changed, so that the rest keeps its formatting. */
  function changeAt(at: number, words: string, rewrite: string): Change | undefined {
    const wanted = squeeze(rewrite);
    const { head, tail } = sharedEnds(words, wanted.text);
    const [deleted, added] = [words.length - head - tail, wanted.text.length - head - tail];
    const inserted = added > 0 ? rewrite.slice(wanted.origins[head], (wanted.origins[head + added - 1] ?? 0) + 1) : "";
    const point = head > 0 ? spanOf(at, head).end : spanOf(at, 1).start;
    const span = deleted > 0 ? spanOf(at + head, deleted) : { start: point, end: point };
    if (!isTracking) return { ...span, inserted, opensClause: head === 0 && deleted === 0 };
    const whole = spanOf(at, words.length);
    const texts = runs.texts.filter(({ start, end }) => start < whole.end && whole.start < end);
    const isOneParagraph = texts.every(({ paragraph }) => paragraph === texts[0]?.paragraph);
    const isInTheWay = texts.some(({ start, end, isTracked }) => isTracked && start <= span.end && span.end <= end);
    const canTrack = inserted ? isOneParagraph && !isInTheWay : deleted > 0;
    return canTrack ? { ...span, inserted } : undefined;
  }

  return ({ start, end }, rewrite) => {
    const from = read.origins.findIndex((origin) => origin >= start);
    const words = squeeze(readText.slice(start, end)).text;
    const at = words ? find(from, words.length) : undefined;
    if (at !== undefined)
      return { ...spanOf(at, words.length), change: rewrite === null ? undefined : changeAt(at, words, rewrite) };

    // Some of the words are in no run, so the comment covers the rest, and changes nothing.
    const pieces = piecesOf(from, words);
    const longest = pieces.reduce((best, each) => (each.length > best.length ? each : best), { at: 0, length: 0 });
    if (longest.length < QUOTE_LENGTH.min) return undefined;
    const near = pieces.filter(
      (piece, index) =>
        Math.abs(piece.at - longest.at) <= words.length + SLACK &&
        Math.sign(piece.at - longest.at) === Math.sign(index - pieces.indexOf(longest)),
    );
    const [first = longest, last = longest] = [near[0], near.at(-1)];
    return spanOf(first.at, last.at + last.length - first.at);
  };
}

function squeeze(text: string): Squeezed {
  const origins = Array.from(text.matchAll(/[^\s\p{Cc}\p{Cf}]/gu)).flatMap(({ 0: sign, index }) =>
    sign.length === 1 ? [index] : [index, index + 1],
  );
  return { text: origins.map((origin) => text[origin]).join(""), origins };
}

function occurrences(words: string, text: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) found.push(at);
  return found;
}

/** How long the common beginning and end are. Counted by whole characters, so that none is cut in two. */
export function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shared = (a: string[], b: string[]): number => {
    const differs = a.findIndex((sign, index) => sign !== b[index]);
    return (differs < 0 ? a : a.slice(0, differs)).join("").length;
  };
  const head = shared([...before], [...after]);
  return { head, tail: shared([...before.slice(head)].reverse(), [...after.slice(head)].reverse()) };
}
