import { patternOf } from "./concepts/concept.ts";
import { judge, type Setting } from "./judge.ts";
import { type Observation, observe } from "./observe.ts";
import type { Rule } from "./rules/rule.ts";
import type { Clause } from "./structure/clause.ts";
import { statementOf } from "./structure/statement.ts";
import { fold } from "./text/fold.ts";

/** A suggestion reads the same however the clause was typed. A tracked change must keep the file's own characters. */
type Mended = { folded: string; written: string };

/** The clause as one of its rules would mend it, provided that the result is not flagged again. */
export function mend({ clause, matches }: Observation, setting: Setting, quote: string): Mended | undefined {
  return matches.map(({ rule }) => mendBy(rule, clause, setting, quote)).find(Boolean);
}

function mendBy(rule: Rule, clause: Clause, setting: Setting, quote: string): Mended | undefined {
  let { text, reading } = clause.written;
  // Folding turns 帐篷 into 账篷, so what is not mended is taken from the quote, character for character.
  const { origin } = fold(quote);
  if (origin.length !== text.length) return undefined;
  const written = Array.from(origin, (from, index) => quote.slice(from, origin[index + 1]).replaceAll("\n", ""));
  for (const [offending, replacement] of rule.rewrite ?? []) {
    const found = patternOf(offending).exec(reading);
    if (!found) continue;
    const splice = (words: string): string =>
      words.slice(0, found.index) + replacement + words.slice(found.index + found[0].length);
    text = splice(text);
    reading = splice(reading);
    written.splice(found.index, found[0].length, ...replacement.split(""));
  }
  if (text === clause.written.text) return undefined;
  const words = { text, reading };
  const mended = observe({ ...clause, ...statementOf(clause.label, words), written: words }, setting.kind);
  return judge(mended, setting) ? undefined : { folded: text, written: written.join("") };
}
