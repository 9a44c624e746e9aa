/** A letter states each problem once, and leaves the clauses and the standard's official words to its annex. */

import type { Finding } from "#contract/review/documents/endpoints.ts";
import { groupIntoProblems, type Problem, splitSuggestion } from "#contract/review/documents/problems.ts";
import type { Annex } from "#contract/review/letters/values.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";
import { relevantText } from "./relevant-text.ts";

const MOST_PLACES_NAMED = 2;
/** The engine's word to the reviewer, which a confirmed finding has outlived. */
const CALL_TO_VERIFY = /此项由统计模型提示[^。]*。/;

export function setOutProblems(confirmed: readonly Finding[]): { count: number; paragraphs: string[]; annex: Annex } {
  const problems = groupIntoProblems(confirmed);
  const annex: Annex = [];
  let listed = 0;
  for (const [index, problem] of problems.entries()) {
    annex.push([headingOf(problem, index) + officialText(problem)]);
    let above = "";
    for (const finding of problem.findings) {
      const remarks = remarksOn(finding, problem);
      annex.push([String(++listed), finding.location, quoteOf(finding), remarks === above ? "同上。" : remarks]);
      above = remarks;
    }
  }
  return { count: problems.length, paragraphs: problems.flatMap(paragraphsOf), annex };
}

export function quoteOf({ quote }: Finding): string {
  return quote.replaceAll("\n", "");
}

function officialText({ standard: { citation, summary, text } }: Problem<Finding>): string {
  return text ? `\n${citation}规定：“${relevantText(text, summary).replace(/[；。]$/, "")}。”` : "";
}

function headingOf({ standard }: Problem<Finding>, index: number): string {
  return `${chineseNumeral(index + 1)}、${standard.summary.replace(/。$/, "")}`;
}

/** It gives the commonest remedy. Any other stands in the annex, beside its clause. */
function paragraphsOf(problem: Problem<Finding>, index: number): string[] {
  const { standard, findings, remedies } = problem;
  const places = [...new Set(findings.map(({ location }) => location))];
  const named = places.slice(0, MOST_PLACES_NAMED);
  const count =
    findings.length > named.length ? `${places.length > named.length ? "等" : "共"}${findings.length}处` : "";
  const where = named.join(named.some((place) => place.includes("、")) ? "，" : "、") + count;
  const remedy = remedies[0]?.replace(/(?<![。！？”])$/, "。").replace(/^(?!建议)/, "修改建议：") ?? "";
  const others = remedies.length > 1 ? "其他意见见附件。" : "";
  return [headingOf(problem, index), `${where}不符合${standard.citation}的规定。${remedy}${others}`];
}

function remarksOn({ reason, suggestion, furtherStandards }: Finding, { remedies }: Problem<Finding>): string {
  const { remedy, offer } = splitSuggestion(suggestion);
  const advice = (remedy === remedies[0] ? "" : remedy) + offer;
  const further = furtherStandards.map(({ citation }) => citation).join("、");
  return [reason.replace(CALL_TO_VERIFY, ""), further && `另见${further}。`, advice].filter(Boolean).join("\n");
}
