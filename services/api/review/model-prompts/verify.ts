/** Nothing that the model says about the text or the law is taken on trust. */

import { type Decision, type DocumentKind, QUOTE_LENGTH } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Doubt, ModelFinding, Opinion } from "#contract/review/deep-analysis/values.ts";
import { LONGEST_NOTE } from "#contract/review/documents/values.ts";
import { locateAmong } from "#engine/index.ts";
import { overlap, placesOf, standardCited } from "./matching.ts";
import type { Reply } from "./prompt.ts";
import { reachOf, type Text } from "./segments.ts";

/** A finding that the document already has. */
export type Known = Span & { quote: string; standard: string; category: string; decision?: Decision };

/** It opens the reason itself, so that every letter, order, case, report and sheet that copies the reason has it too. */
const LABEL = "（大模型提出）";

export function verify(
  text: Text,
  kind: DocumentKind,
  segment: Span,
  flagged: readonly Known[],
  reply: Reply,
): Opinion {
  const findings: ModelFinding[] = [];
  const unplaced: Notice[] = [];
  for (const claim of reply.findings) {
    const standard = standardCited(claim, kind);
    const places = placesOf(claim.quote, text, segment);
    // Words that are reported twice under one standard are taken to be their next occurrence.
    const isFree = ({ start }: Span): boolean =>
      !findings.some((earlier) => earlier.start === start && earlier.standard === standard?.id);
    const place = places.find(isFree) ?? places[0];
    if (!standard || !place) {
      const [quote = "", cited = "", reason = ""] = [claim.quote, claim.standard, claim.reason].map((words) =>
        plain(words, QUOTE_LENGTH.max),
      );
      const said = { quote, standard: standard?.citation ?? cited, reason };
      unplaced.push(
        place
          ? notice("reading.standardUnplaced", { ...said, location: locateAmong(text.clauses, place.start) })
          : notice("reading.quoteUnplaced", { ...said, ...reachOf(text, segment) }),
      );
      continue;
    }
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
  return { findings, doubts, unplaced };
}

/** One line that a database, a terminal and a Word file can all hold. */
function plain(note: string, most = LONGEST_NOTE - LABEL.length): string {
  return [...note.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim()].slice(0, most).join("");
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
