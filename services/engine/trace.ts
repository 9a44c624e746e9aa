/** Shows how each clause was judged, for `review --explain`. */

import type { DocumentKind } from "#contract/common/findings.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { judge } from "./judge.ts";
import { observeAll } from "./observe.ts";
import { settingFor } from "./scorer/trained.ts";
import { BLANK } from "./stance.ts";
import { clausesOf } from "./structure/clauses.ts";

export type Trace = {
  location: string;
  text: string;
  /** What was judged, where that is not `text`. A stretch that the clause forbids, repeals or quotes shows as ○. */
  readAs: string | null;
  /** `bar` is the score that the clause must pass for the match to stand. */
  matches: { rule: string; words: string; bar: number }[];
  excuses: { excuse: string; words: string }[];
  /** The scorer's log-odds that the clause is unlawful, and the score that flags it with no match. */
  score: number;
  bar: number;
  verdict: "suspected" | "check" | "passed";
};

export function traceText(blocks: readonly Block[], kind: DocumentKind): Trace[] {
  const setting = settingFor(kind);
  const { firmMatch, weakMatch, noMatch } = setting.bars;
  return observeAll(clausesOf(blocks), kind).map((observation) => {
    const { clause, stance, matches, features } = observation;
    const verdict = judge(observation, setting);
    const readAs = clause.text.replace(/./gs, (character, at: number) =>
      stance.asserted[at] === BLANK ? "○" : character,
    );
    return {
      location: clause.location,
      text: clause.written.text,
      readAs: readAs === clause.written.text ? null : readAs,
      matches: matches.map(({ rule, weak, from, to }) => ({
        rule: rule.id,
        words: clause.text.slice(from, to),
        bar: weak ? weakMatch : firmMatch,
      })),
      excuses: Array.from(stance.excuses, ([excuse, words]) => ({ excuse, words })),
      score: Math.round(setting.scorer(features).score * 10) / 10,
      bar: noMatch,
      verdict: !verdict ? "passed" : verdict.excuse || verdict.match?.rule.asks ? "check" : "suspected",
    };
  });
}
