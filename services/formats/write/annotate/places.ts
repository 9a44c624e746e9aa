/** Finds words of the reader's text among a document's runs, which lack its automatic numbers and its notes. */
import { QUOTE_LENGTH } from "#contract/values/review.ts";
import type { Span } from "#contract/values/structured-text.ts";
import type { Runs } from "./runs.ts";

/** Deletes a span of `Runs.text`, which may be empty, and puts `inserted` after it. */
export type Change = Span & { inserted: string };

type Place = Span & { change?: Change };

/** Text without its spaces and unseen marks, and where each character that is left came from. */
type Squeezed = { text: string; origins: number[] };

const LONGEST_NUMBER = 12;

export function placer(readText: string, runs: Runs): (span: Span, rewrite: string | null) => Place | undefined {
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

  /** Only what differs is changed, so that the rest keeps its formatting. */
  function changeAt(at: number, words: string, rewrite: string): Change | undefined {
    const wanted = squeeze(rewrite);
    const { head, tail } = sharedEnds(words, wanted.text);
    const [deleted, added] = [words.length - head - tail, wanted.text.length - head - tail];
    const inserted = added > 0 ? rewrite.slice(wanted.origins[head], (wanted.origins[head + added - 1] ?? 0) + 1) : "";
    const point = head > 0 ? spanOf(at, head).end : spanOf(at, 1).start;
    const span = deleted > 0 ? spanOf(at + head, deleted) : { start: point, end: point };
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

    // The words may span cells or hold an automatic number. One of their lines will do for a comment.
    let lineStart = from;
    for (const line of readText.slice(start, end).split("\n")) {
      const { length } = squeeze(line).text;
      for (let skipped = 0; skipped <= Math.min(LONGEST_NUMBER, length - QUOTE_LENGTH.min); skipped++) {
        const part = find(lineStart + skipped, length - skipped);
        if (part !== undefined) return spanOf(part, length - skipped);
      }
      lineStart += length;
    }
    return undefined;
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
function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shared = (a: string[], b: string[]): number => {
    const differs = a.findIndex((sign, index) => sign !== b[index]);
    return (differs < 0 ? a : a.slice(0, differs)).join("").length;
  };
  const head = shared([...before], [...after]);
  return { head, tail: shared([...before.slice(head)].reverse(), [...after.slice(head)].reverse()) };
}
