/** Finds the standard and the words that a model means, however loosely it copied them. */
import { type DocumentKind, QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import { findStandard, fold, quotable, readNumeral, STANDARDS, type Standard, standardsFor } from "#engine/index.ts";
import type { Reply } from "./prompt.ts";
import type { Text } from "./segments.ts";

const STANDARD_ID = /([a-z]+\d*)-(\d+)(?:-([a-z\d]+))?/;
const NUMERAL = "([一二三四五六七八九十]+|\\d+)";
const CITATION = new RegExp(`^(.*?)第?${NUMERAL}条(?:第.款)?(?:第?（?${NUMERAL}(?:）|项))?`);
/** Offices know these two by their numbers. */
const NUMBERED: readonly [RegExp, string][] = [
  [/87号/, "order87"],
  [/38号/, "notice38"],
];

const QUOTATION_MARKS = /^[“"「]([^“”"「」]+)[”"」]$/;
/** A clause that holds this much of a quote is the one that was meant. */
const LEAST_SHARE_OF_QUOTE = 0.75;

/** By its id, by its citation, or by its summary. Where only an article is named, the item that the reason is most like. */
export function standardCited(claim: Reply["findings"][number], kind: DocumentKind): Standard | undefined {
  const cited = fold(claim.standard).text;
  const all = [...new Set([...standardsFor(kind), ...STANDARDS])];
  const summarised = all.find(({ summary }) => cited.includes(fold(summary).text));
  const [, prefix, article, item] = STANDARD_ID.exec(claim.standard.toLowerCase().replace(/[_.]/g, "-")) ?? [];
  const path = prefix ? [prefix, article, item] : pathCited(cited, all);
  const id = path.filter(Boolean).join("-");
  const items = all.filter((standard) => standard.id.startsWith(`${id}-`));
  const words = fold(claim.reason + claim.quote).text;
  // An article's catch-all is true of all that falls under it, so another item needs something in its favour.
  const likeness = ({ summary, catchAll }: Standard): number => (catchAll ? 0.25 : shareHeld(summary, words));
  return findStandard(id) ?? summarised ?? items.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** The parts of the id that a citation such as 《实施办法》第十五条第（一）项 stands for. */
function pathCited(cited: string, all: readonly Standard[]): (string | undefined)[] {
  const [, before = "", article, item] = CITATION.exec(cited) ?? [];
  if (!article) return [];
  const name = before.replace(/^(?:涉嫌)?违反了?|^[依根]据|[《》]|（.*）|中华人民共和国|的$/g, "");
  const isNamed = ({ id, instrument }: Standard): boolean =>
    id.split("-")[1] === String(readNumeral(article)) &&
    (instrument.endsWith(name) ||
      instrument.replace("条例实施", "实施") === name ||
      NUMBERED.some(([number, prefix]) => number.test(before) && id.startsWith(prefix)));
  const [prefix, number] = all.find(isNamed)?.id.split("-") ?? [];
  return prefix ? [prefix, number, item && String(readNumeral(item))] : [];
}

/**
 * Where a quote stands: in the segment if it is there, else anywhere. Spaces and the width of punctuation may differ.
 * A quote that is too short, or was abridged or reworded, stands for the one clause of the segment that is most like it.
 */
export function placesOf(quote: string, { source, folded, clauses }: Text, segment: Span): Span[] {
  const wanted = fold(quote.replace(QUOTATION_MARKS, "$1")).text;
  const places: Span[] = [];
  if (wanted.length >= QUOTE_LENGTH.min)
    for (let at = folded.text.indexOf(wanted); at >= 0; at = folded.text.indexOf(wanted, at + wanted.length))
      places.push({ start: folded.origin[at] ?? 0, end: (folded.origin[at + wanted.length - 1] ?? 0) + 1 });
  const inSegment = places.filter((place) => overlap(place, segment) > 0);
  if (places.length > 0)
    return (inSegment.length > 0 ? inSegment : places.slice(0, 1)).map((place) => quotable(place, source));

  const [best, next] = clauses
    .filter((clause) => overlap(clause, segment) > 0 && clause.end - clause.start >= QUOTE_LENGTH.min)
    .map((clause) => ({ clause, share: shareHeld(wanted, clause.text) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= LEAST_SHARE_OF_QUOTE && best.share !== next?.share
    ? [quotable(best.clause, source)]
    : [];
}

/** The share of the pairs of neighbouring characters in `part` that `whole` has too. */
function shareHeld(part: string, whole: string): number {
  const pairs = [...part.matchAll(/(?=([\p{L}\d]{2}))/gu)].map(([, pair = ""]) => pair);
  return pairs.filter((pair) => whole.includes(pair)).length / Math.max(1, pairs.length);
}

export function overlap(one: Span, other: Span): number {
  return Math.min(one.end, other.end) - Math.max(one.start, other.start);
}
