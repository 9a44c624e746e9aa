/** Many findings are often one problem. The findings screen and the letter both group them here. */
import { FINDING_RISKS, type FindingRisk } from "#contract/common/findings.ts";

type Groupable = { standard: { id: string }; risk: FindingRisk; suggestion: string };

export type Problem<Each extends Groupable> = {
  standard: Each["standard"];
  /** That of its worst finding. */
  risk: FindingRisk;
  /** What its findings advise, each piece of advice once, the most frequent first. */
  remedies: string[];
  /** In the order in which they were given. */
  findings: Each[];
};

/**
 * A problem is all the findings under one standard. The gravest comes first, and problems of equal risk keep the order
 * of their first findings. A caller that keeps suspected clauses and checks apart groups each kind by itself.
 */
export function groupIntoProblems<Each extends Groupable>(findings: readonly Each[]): Problem<Each>[] {
  type Group = Pick<Problem<Each>, "standard" | "findings">;
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const group: Group = groups.get(finding.standard.id) ?? { standard: finding.standard, findings: [] };
    group.findings.push(finding);
    groups.set(finding.standard.id, group);
  }
  return Array.from(groups.values(), (group) => ({
    ...group,
    risk: FINDING_RISKS.find((risk) => group.findings.some((finding) => finding.risk === risk)) ?? "low",
    remedies: byFrequency(group.findings.map(({ suggestion }) => splitSuggestion(suggestion).remedy)),
  })).sort((a, b) => FINDING_RISKS.indexOf(a.risk) - FINDING_RISKS.indexOf(b.risk));
}

/** The engine ends its advice with words for the one clause, which begin in one of these ways. */
const OFFER = /可修改为：“|可删除本句。|如需另拟，可参照：“/;

/** Parts the advice that many findings share (`remedy`) from the wording offered for this clause (`offer`). */
export function splitSuggestion(suggestion: string): { remedy: string; offer: string } {
  const at = suggestion.search(OFFER);
  return at > 0
    ? { remedy: suggestion.slice(0, at).trim(), offer: suggestion.slice(at) }
    : { remedy: suggestion.trim(), offer: "" };
}

function byFrequency(texts: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  return Array.from(counts)
    .sort(([, a], [, b]) => b - a)
    .map(([text]) => text);
}
