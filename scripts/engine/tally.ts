/** Scores findings against labels. docs/engine.md has the method. */

import { isOpenQuestion } from "#contract/common/findings.ts";
import type { Span } from "#contract/common/structured-text.ts";
import type { Finding } from "#engine/index.ts";
import type { Label } from "./corpus.ts";

export type Reviewed = { labels: readonly Label[]; findings: readonly Finding[] };

/** Whether two spans share half of the shorter, and a fifth of the longer. */
export function covers(a: Span, b: Span): boolean {
  const common = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  const lengths = [a.end - a.start, b.end - b.start];
  return 2 * common >= Math.min(...lengths) && 5 * common >= Math.max(...lengths);
}

/** Each clear label with whether it was found, and each suspected clause with the labels that bear it out. */
export function compare({ labels, findings }: Reviewed): {
  clear: { label: Label; isFound: boolean }[];
  suspected: { finding: Finding; support: Label[] }[];
} {
  const suspected = findings.filter(({ source }) => source !== "check");
  const violations = labels.filter(({ certainty }) => certainty !== "question");
  return {
    clear: labels
      .filter(({ certainty }) => certainty === "clear")
      .map((label) => ({ label, isFound: suspected.some((finding) => covers(finding, label)) })),
    suspected: suspected.map((finding) => ({ finding, support: violations.filter((label) => covers(finding, label)) })),
  };
}

export function share<Item>(name: string, among: readonly Item[], counts: (item: Item) => unknown): string {
  const count = among.filter(counts).length;
  return `${name}: ${count}/${among.length} (${among.length > 0 ? Math.round((100 * count) / among.length) : 0}%)`;
}

export function totals(documents: readonly Reviewed[]): string {
  const compared = documents.map(compare);
  const clear = compared.flatMap((each) => each.clear);
  const suspected = compared.flatMap((each) => each.suspected);
  const isRight = ({ support }: (typeof suspected)[number]): boolean => support.length > 0;
  const right = suspected.filter(isRight);
  const questions = documents.map(({ findings }) => findings.filter(isOpenQuestion).length).sort((a, b) => a - b);
  const notTax = clear.filter(({ label }) => label.topic !== "tax");
  const high = suspected.filter(({ finding }) => finding.risk === "high");
  const scorers = suspected.filter(({ finding }) => finding.source === "scorer");
  return [
    `Documents: ${documents.length}`,
    share("Clear violations found", clear, ({ isFound }) => isFound),
    ...(notTax.length < clear.length ? [share("  without tax rebates", notTax, ({ isFound }) => isFound)] : []),
    share("Findings that are right", suspected, isRight),
    share("  at high risk", high, isRight),
    share("  from the scorer alone", scorers, isRight),
    share("Of those, under a labelled standard", right, ({ finding, support }) =>
      support.some(({ standards }) => standards.includes(finding.standard)),
    ),
    share("Of those, with a rewrite", right, ({ finding }) => finding.rewrite !== null),
    `Open checks in a document: median ${questions[Math.floor(questions.length / 2)]}, most ${questions.at(-1)}`,
  ].join("\n");
}
