/** The rules that an office writes for itself. Their words are looked for as text, and never become a pattern. */
import { type DocumentKind, FINDING_RISKS, type FindingRisk } from "#contract/common/findings.ts";
import { type Block, plainText } from "#contract/common/structured-text.ts";
import type { Finding } from "./finding.ts";
import { quotable } from "./quote.ts";
import { BLANK, stanceOf } from "./stance.ts";
import { standardsFor } from "./standards/index.ts";
import type { Clause } from "./structure/clause.ts";
import { clausesOf } from "./structure/clauses.ts";
import { fold } from "./text/fold.ts";

export type LocalRule = {
  /** What its findings give as their rule. */
  id: string;
  name: string;
  /** The name of the institution whose rule it is. */
  owner: string;
  words: readonly string[];
  excuses: readonly string[];
  standard: string;
  risk: FindingRisk;
  advice: string;
};

/** A rule of very common words would otherwise bury a long document's other findings. */
const MOST_FINDINGS_OF_A_RULE = 50;

/** Adds to the engine's findings, in the text's order. */
export function withLocalFindings(
  findings: readonly Finding[],
  blocks: readonly Block[],
  kind: DocumentKind,
  rules: readonly LocalRule[],
): Finding[] {
  let all = [...findings];
  if (rules.length === 0) return all;
  const source = plainText(blocks);
  const { text } = fold(source);
  const standards = standardsFor(kind);
  let clauses: Clause[] | undefined;

  for (const rule of rules) {
    const standard = standards.find(({ id }) => id === rule.standard);
    const words = rule.words.map(folded);
    if (!standard || !words.every((word) => text.includes(word))) continue;
    clauses ??= clausesOf(blocks);
    const excuses = rule.excuses.map(folded);
    const matches = clauses.filter((clause) => offends(clause, words, excuses));
    for (const [index, clause] of matches.slice(0, MOST_FINDINGS_OF_A_RULE).entries()) {
      const { start, end } = quotable(clause, source);
      const unlisted = index === MOST_FINDINGS_OF_A_RULE - 1 ? matches.length - MOST_FINDINGS_OF_A_RULE : 0;
      all = merged(all, {
        start,
        end,
        quote: source.slice(start, end),
        location: clause.location,
        standard: standard.id,
        furtherStandards: [],
        category: standard.category,
        risk: rule.risk,
        reason: reasonOf(rule) + (unlisted > 0 ? `此后另有${unlisted}处，未逐一标出。` : ""),
        suggestion: rule.advice,
        rewrite: null,
        source: "rule",
        rule: rule.id,
      });
    }
  }
  return all.sort((a, b) => a.start - b.start);
}

/**
 * A clause is not raised twice under one standard: the earlier finding stays, and takes a higher risk with its reason.
 * The scorer's guess at a clause gives way to a rule that knows it.
 */
function merged(findings: readonly Finding[], local: Finding): Finding[] {
  const rank = ({ risk }: Finding): number => FINDING_RISKS.indexOf(risk);
  const overlaps = ({ start, end }: Finding): boolean => start < local.end && local.start < end;
  const kept = findings.filter((each) => !(each.source === "scorer" && overlaps(each) && rank(each) >= rank(local)));
  const same = kept.find((each) => overlaps(each) && each.standard === local.standard && each.source !== "check");
  if (!same) return [...kept, local];
  if (rank(same) <= rank(local)) return kept;
  return kept.map((each) => (each === same ? { ...same, risk: local.risk, reason: same.reason + local.reason } : each));
}

function folded(word: string): string {
  return fold(word).text;
}

/** The words count only where the clause lays them down. An excuse counts anywhere in it, or in its list's stem. */
function offends(clause: Clause, words: readonly string[], excuses: readonly string[]): boolean {
  const { text, label, stem } = clause;
  if (text.length <= label.length || !words.every((word) => text.includes(word))) return false;
  if (excuses.some((excuse) => text.includes(excuse) || stem.includes(excuse))) return false;
  // A stance has its places masked, and an office's rule may well name its own town.
  const { asserted } = stanceOf(clause);
  const laidDown = text.replace(/./gs, (unit, at: number) => (asserted[at] === BLANK ? BLANK : unit));
  return words.every((word) => laidDown.includes(word));
}

function reasonOf({ owner, name, words }: LocalRule): string {
  const quoted = words.map((word) => `“${word}”`).join("");
  return `条款${words.length > 1 ? "同时" : ""}含有${quoted}，属于${owner}的本地规则“${name}”所列情形。`;
}
