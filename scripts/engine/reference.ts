import { DOCUMENT_KINDS, type DocumentKind } from "#contract/values/review.ts";
import { RULES } from "#engine/rules/index.ts";
import type { Rule } from "#engine/rules/rule.ts";
import { checklistFor, type Standard } from "#engine/standards/index.ts";

export const REFERENCE_FILE = "docs/standards.md";

const HEADINGS: Record<DocumentKind, string> = {
  policy: "Policy measures",
  tender: "A single tender",
  procurement: "A single government purchase",
};

const INTRODUCTION = `# Standards and rules

Generated from the rules by \`npm run docs:standards\`; do not edit it.

Each table lists the concrete situations that one kind of document is checked against. "Detected" means that a rule
looks for common wordings of the situation, not that every instance is found: [engine.md](engine.md) has the figures.
The scorer may also name a standard that is left to the reviewer, but nobody should count on it. Catch-all items are
always the reviewer's, and are not listed. The summaries are our own words, not the statute's.`;

/** The text of the reference page. */
export function reference(): string {
  const rules = RULES.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const ruleRows = rules.map(({ id, summary, risk, unlawful, lawful }) => [
    `\`${id}\``,
    summary,
    risk,
    unlawful[0] ?? "",
    lawful[0] ?? "",
  ]);
  const sections = [
    INTRODUCTION,
    ...DOCUMENT_KINDS.map((kind) => checklist(kind, rules)),
    "## Rules",
    table(["Rule", "Finds", "Risk", "Flags", "Leaves alone"], ruleRows),
  ];
  return `${sections.join("\n\n")}\n`;
}

function checklist(kind: DocumentKind, rules: readonly Rule[]): string {
  const standards = checklistFor(kind);
  const detectors = ({ id }: Standard) =>
    rules.filter((rule) => rule.standards[kind]?.includes(id)).map((rule) => `\`${rule.id}\``);
  const detected = standards.filter((standard) => detectors(standard).length > 0);
  const rows = standards.map((standard) => [
    `\`${standard.id}\``,
    standard.citation,
    standard.summary,
    detectors(standard).join(", ") || "**Left to the reviewer**",
  ]);
  return [
    `## ${HEADINGS[kind]}`,
    `${detected.length} of ${standards.length} are detected.`,
    table(["Id", "Citation", "Summary", "Detected by"], rows),
  ].join("\n\n");
}

function table(titles: readonly string[], rows: readonly string[][]): string {
  return [titles, titles.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
