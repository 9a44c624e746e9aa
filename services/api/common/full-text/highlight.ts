import type { Marked } from "#contract/common/full-text/endpoints.ts";
import type { Span } from "#contract/common/structured-text.ts";
import { normalise } from "./normalise.ts";

type Match = Span & { term: string };

const EXCERPT_LENGTH = 130;
const LEAD_IN = 30;
/** Enough to find a good excerpt, in a text that is one word over and over. */
const MOST_MATCHES_OF_TERM = 100;

/** The whole text, with the terms marked as it spells them. */
export function highlight(text: string, terms: readonly string[]): Marked {
  return piecesOf(text, matchesIn(text, terms), { start: 0, end: text.length });
}

/** The match that `excerpt` begins with. */
export function bestMatch(text: string, terms: readonly string[]): Span | undefined {
  return bestOf(matchesIn(text, terms));
}

function bestOf(matches: readonly Match[]): Span | undefined {
  const termsNear = ({ start }: Match): number =>
    new Set(
      matches
        .filter((match) => match.start >= start && match.end <= start + EXCERPT_LENGTH - LEAD_IN)
        .map(({ term }) => term),
    ).size;
  const tallies = matches.map(termsNear);
  return matches[tallies.indexOf(Math.max(...tallies))];
}

/** The few lines of the text that hold the most of the terms. */
export function excerpt(text: string, terms: readonly string[]): Marked {
  const matches = matchesIn(text, terms);
  const best = bestOf(matches) ?? { start: 0, end: 0 };
  const paragraph = text.lastIndexOf("\n", best.start) + 1;
  const start = outsidePair(text, best.start - paragraph > 2 * LEAD_IN ? best.start - LEAD_IN : paragraph);
  const end = outsidePair(text, Math.min(text.length, Math.max(best.end, start + EXCERPT_LENGTH)));
  const ellipsis = { text: "…", isMatch: false };
  return [
    ...(start > paragraph ? [ellipsis] : []),
    ...piecesOf(text, matches, { start, end }),
    ...(end < text.length ? [ellipsis] : []),
  ];
}

function matchesIn(source: string, terms: readonly string[]): Match[] {
  if (terms.length === 0) return [];
  const { text, origin } = normalise(source);
  const matches: Match[] = [];
  for (const term of terms) {
    let at = text.indexOf(term);
    for (let found = 0; at >= 0 && found < MOST_MATCHES_OF_TERM; found++) {
      matches.push({ term, start: origin[at] ?? 0, end: (origin[at + term.length - 1] ?? 0) + 1 });
      at = text.indexOf(term, at + term.length);
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

function piecesOf(text: string, matches: readonly Match[], shown: Span): Marked {
  const pieces: Marked = [];
  let from = shown.start;
  const takeUpTo = (wanted: number, isMatch: boolean): void => {
    const to = Math.min(wanted, shown.end);
    if (to <= from) return;
    const last = pieces.at(-1);
    if (last?.isMatch === isMatch) last.text += text.slice(from, to);
    else pieces.push({ text: text.slice(from, to), isMatch });
    from = to;
  };
  for (const { start, end } of matches) {
    takeUpTo(start, false);
    takeUpTo(end, true);
  }
  takeUpTo(shown.end, false);
  return pieces;
}

/** A rare character takes two units, and must not be cut between them. */
function outsidePair(text: string, at: number): number {
  return /[\uDC00-\uDFFF]/.test(text.charAt(at)) ? at - 1 : at;
}
