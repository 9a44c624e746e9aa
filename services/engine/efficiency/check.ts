import type { Span } from "#contract/common/structured-text.ts";
import type { ChecklistItem } from "#contract/knowledge/chat/efficiency.ts";
import { anyOf, phrase, sentence } from "../concepts/concept.ts";
import { offendingWords } from "../excerpt.ts";
import { findSign } from "../rules/match.ts";
import { BLANK, type Stance, stanceOf } from "../stance.ts";
import type { Clause } from "../structure/clause.ts";
import { CUTS_BACK } from "./concepts.ts";
import type { EfficiencyRule } from "./rule.ts";
import { EFFICIENCY_RULES } from "./rules/index.ts";

/** A clause that the checklist questions. It has no risk level, since it breaks no standard of fair competition. */
export type Check = Span & {
  quote: string;
  location: string;
  item: ChecklistItem;
  rule: string;
  reason: string;
  suggestion: string;
};

/** The practice is named as something to punish, or is what a list of faults is made of. */
const CENSURES = anyOf(
  sentence("的，", 30, "问责 追责 追究 通报批评 责令改正 给予处分"),
  phrase("问题 现象", 6, "突出 严重 仍然 依然 时有"),
);
const LISTS_FAULTS = sentence("下列 以下", 40, "问责 追责 追究 处分 责令改正");
/** In 未经…盖章的，不得申报 the ban binds the applicant, and so is the practice itself. */
const BARS_APPLICANT = /(?<=未[^；。]{2,40})不得/g;

/** At most one check for each item of the checklist in a clause, in the order of the text. */
export function checkEfficiency(clauses: readonly Clause[], source: string): Check[] {
  return clauses.flatMap((clause) => {
    if (CENSURES.test(clause.reading) || LISTS_FAULTS.test(clause.stem)) return [];
    const stance = stanceOf(clause);
    const checks = new Map<ChecklistItem, Check>();
    for (const rule of EFFICIENCY_RULES) {
      const found = checks.has(rule.item) ? undefined : findPractice(rule, clause, stance);
      if (!found) continue;
      const { start, end, location } = clause;
      const words = offendingWords(clause.text, { from: found.index, to: found.index + found[0].length });
      const reason = rule.reason.replace("{words}", () => words);
      const { id, item, suggestion } = rule;
      checks.set(item, { start, end, location, quote: source.slice(start, end), item, rule: id, reason, suggestion });
    }
    return [...checks.values()];
  });
}

export function findPractice(
  { signs, excuses = [], unlessNear, isWaiver }: EfficiencyRule,
  clause: Clause,
  stance: Stance,
): RegExpExecArray | undefined {
  if (excuses.some((excuse) => stance.excuses.has(excuse))) return undefined;
  const asserted = withoutCutBacks(isWaiver ? clause.reading : stance.asserted, clause.reading);
  const found = signs.map((sign) => findSign(sign, clause, asserted)).find(Boolean);
  const isCleared = found && [clause.reading, clause.neighbours, clause.lead].some((text) => unlessNear?.test(text));
  return isCleared ? undefined : found;
}

/** Like a ban, a cut reaches from the start of its phrase to the next semicolon. */
function withoutCutBacks(asserted: string, reading: string): string {
  let kept = "";
  for (const part of reading.split(/(?<=；)/)) {
    const cut = part.replace(BARS_APPLICANT, BLANK.repeat(2)).search(CUTS_BACK);
    const length = cut < 0 ? part.length : part.lastIndexOf("，", cut) + 1;
    kept += asserted.slice(kept.length, kept.length + length).padEnd(part.length, BLANK);
  }
  return kept;
}
