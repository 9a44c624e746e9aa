/** Finds words that could stand in a flagged clause's place. */

import { patternOf } from "./concepts/concept.ts";
import { judge, type Setting } from "./judge.ts";
import { type Observation, observe } from "./observe.ts";
import { provisionAround } from "./provision.ts";
import type { Match } from "./rules/match.ts";
import type { Edit } from "./structure/boxes.ts";
import type { Words } from "./structure/clause.ts";
import { statementOf } from "./structure/statement.ts";
import { fold } from "./text/fold.ts";

/** A suggestion reads the same however the clause was typed. A tracked change must keep the file's own characters. */
export type Mended = { folded: string; written: string };

/** A clause being mended. `typed` has, for each folded character, what the file has there. */
type Draft = Words & { typed: readonly string[] };

const MOST_STEPS = 8;
/** What an edit can leave behind: a pause before another or at either end, and empty brackets. */
const LOOSE_ENDS = /[，、；](?=[，；。）]|$)|(?<=^|[（：])[，、；。]|（）/;

/**
 * Mends one fault after another until the clause is no longer flagged. The result is empty when nothing lawful remains,
 * and there is none when some fault has no safe mend.
 */
export function mend(observation: Observation, setting: Setting, quote: string): Mended | undefined {
  const { clause } = observation;
  // Folding turns 帐篷 into 账篷, so what is not mended is taken from the quote, character for character.
  const { origin } = fold(quote);
  if (origin.length !== clause.written.text.length) return undefined;
  const typed = Array.from(origin, (from, index) => quote.slice(from, origin[index + 1]).replaceAll("\n", ""));
  let draft: Draft = { ...clause.written, typed };
  let current = observation;
  for (let step = 0; step < MOST_STEPS; step++) {
    const verdict = draft.text ? judge(current, setting) : undefined;
    if (!verdict || verdict.match?.rule.asks) return { folded: draft.text, written: draft.typed.join("") };
    const edit = verdict.match && editFor(verdict.match, current, draft);
    if (!edit) return undefined;
    draft = tidied(applied(draft, edit), clause.written.text);
    current = observe({ ...clause, ...statementOf(clause.label, draft), written: draft }, setting.kind);
  }
  return undefined;
}

/** A replacement from any rule that the clause meets keeps more of it than striking out does. */
function editFor(
  { rule, from, to }: Match,
  { clause, matches }: Observation,
  { text, reading }: Words,
): Edit | undefined {
  for (const [offending, put] of [rule, ...matches.map((match) => match.rule)].flatMap(
    ({ rewrite }) => rewrite ?? [],
  )) {
    const found = patternOf(offending).exec(reading);
    if (found) return { from: found.index, to: found.index + found[0].length, put: put.replace("$1", found[1] ?? "") };
  }
  // The match counts from the statement, which has the row's label and lacks the stock phrases.
  const words = clause.text.slice(Math.max(from, clause.label.length), to);
  const at = words ? text.indexOf(words) : -1;
  if (!rule.strikes || at < 0) return undefined;
  const provision = provisionAround(reading, { from: at, to: at + words.length });
  const isHollow = provision && patternOf(rule.strikesIf ?? ".").test(reading.slice(provision.from, provision.to));
  return isHollow ? { ...provision, put: "" } : undefined;
}

function applied({ text, reading, typed }: Draft, { from, to, put }: Edit): Draft {
  return {
    text: text.slice(0, from) + put + text.slice(to),
    reading: reading.slice(0, from) + put + reading.slice(to),
    typed: typed.toSpliced(from, to - from, ...put.split("")),
  };
}

/** Takes away loose ends, but keeps the mark that closed the original, such as a list item's semicolon. */
function tidied(draft: Draft, original: string): Draft {
  const closing = /[，；：]$/.test(original) && draft.text.length > 1 && draft.text.endsWith(original.slice(-1));
  const loose = LOOSE_ENDS.exec(closing ? `${draft.text.slice(0, -1)}。` : draft.text);
  if (!loose) return draft;
  return tidied(applied(draft, { from: loose.index, to: loose.index + loose[0].length, put: "" }), original);
}
