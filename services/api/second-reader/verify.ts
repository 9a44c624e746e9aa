/** Nothing that the model says about the text or the law is taken on trust. */
import { LONGEST_NOTE } from "#contract/values/documents.ts";
import type { Doubt, ModelFinding, Opinion } from "#contract/values/model-reading.ts";
import { type Decision, QUOTE_LENGTH } from "#contract/values/review.ts";
import type { Span } from "#contract/values/structured-text.ts";
import { findStandard, fold, locateAmong, quotable } from "#engine/index.ts";
import type { Reply } from "./prompt.ts";
import type { Text } from "./segments.ts";

/** A finding that the document already has. */
export type Known = Span & { quote: string; standard: string; category: string; decision?: Decision };

/** It opens the reason itself, so that every letter, order, case, report and sheet that copies the reason has it too. */
const LABEL = "（大模型提出）";

/** A finding is not lost to how it was copied: an id with the summary after it, or words set in quotation marks. */
const STANDARD_ID = /[a-z][a-z\d]*(?:-[a-z\d]+)+/;
const QUOTATION_MARKS = /^[“"「]([^“”"「」]+)[”"」]$/;

export function verify(text: Text, segment: Span, flagged: readonly Known[], reply: Reply): Opinion {
  const findings: ModelFinding[] = [];
  for (const claim of reply.findings) {
    const standard = findStandard(STANDARD_ID.exec(claim.standard.toLowerCase())?.[0] ?? "");
    const places = placesOf(claim.quote.replace(QUOTATION_MARKS, "$1"), text, segment);
    // Words that are reported twice under one standard are taken to be their next occurrence.
    const isFree = ({ start }: Span): boolean =>
      !findings.some((earlier) => earlier.start === start && earlier.standard === standard?.id);
    const place = places.find(isFree) ?? places[0];
    if (!standard || !place) continue;
    findings.push({
      ...place,
      quote: text.source.slice(place.start, place.end),
      location: locateAmong(text.clauses, place.start),
      standard: standard.id,
      category: standard.category,
      risk: claim.risk,
      reason: LABEL + (plain(claim.reason) || standard.summary),
      suggestion: plain(claim.suggestion),
    });
  }
  const doubts = reply.doubts.flatMap(({ number, reason }): Doubt[] => {
    const doubted = flagged[number - 1];
    return doubted && plain(reason)
      ? [{ start: doubted.start, standard: doubted.standard, reason: plain(reason) }]
      : [];
  });
  return { findings, doubts, discarded: reply.findings.length - findings.length };
}

/** Where a quote stands: in the segment if it is there, else anywhere. Spaces and the width of punctuation may differ. */
function placesOf(quote: string, { source, folded }: Text, segment: Span): Span[] {
  const wanted = fold(quote).text;
  if (wanted.length < QUOTE_LENGTH.min) return [];
  const places: Span[] = [];
  for (let at = folded.text.indexOf(wanted); at >= 0; at = folded.text.indexOf(wanted, at + wanted.length))
    places.push({ start: folded.origin[at] ?? 0, end: (folded.origin[at + wanted.length - 1] ?? 0) + 1 });
  const inSegment = places.filter((place) => overlap(place, segment) > 0);
  return (inSegment.length > 0 ? inSegment : places.slice(0, 1)).map((place) => quotable(place, source));
}

/** One line that a database, a terminal and a Word file can all hold. */
function plain(note: string): string {
  return [...note.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim()].slice(0, LONGEST_NOTE - LABEL.length).join("");
}

function overlap(one: Span, other: Span): number {
  return Math.min(one.end, other.end) - Math.max(one.start, other.start);
}

/** Leaves out those that say again what is known, or what an earlier one says. */
export function withoutRepeats(proposed: readonly ModelFinding[], known: readonly Known[]): ModelFinding[] {
  const added: ModelFinding[] = [];
  for (const finding of proposed) {
    const isRepeated = (earlier: Omit<Known, "quote">): boolean =>
      overlap(earlier, finding) > Math.min(earlier.end - earlier.start, finding.end - finding.start) / 2 &&
      // A rejection under one standard does not clear the clause under another.
      (earlier.decision === "rejected" ? earlier.standard === finding.standard : earlier.category === finding.category);
    if (!known.some(isRepeated) && !added.some(isRepeated)) added.push(finding);
  }
  return added;
}
