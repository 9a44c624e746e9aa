import type { Category, FindingRisk } from "#contract/values/review.ts";
import type { Verdict } from "./cite.ts";
import { patternOf } from "./concepts/concept.ts";
import type { Finding } from "./finding.ts";
import { judge, type Setting } from "./judge.ts";
import { type Observation, observe } from "./observe.ts";
import type { Match } from "./rules/match.ts";
import type { Rule } from "./rules/rule.ts";
import { gramsOf } from "./scorer/features.ts";
import { BLANK } from "./stance.ts";
import type { Clause } from "./structure/clause.ts";
import { fold } from "./text/fold.ts";

type Explanation = Pick<Finding, "risk" | "reason" | "suggestion" | "rewrite" | "source" | "rule">;

/** A suggestion reads the same however the clause was typed. A tracked change must keep the file's own characters. */
type Rewrite = { folded: string; written: string };

const LONGEST_EXCERPT = 50;
const LONGEST_REWRITE = 120;
const ONE_STEP_LOWER: Record<FindingRisk, FindingRisk> = { high: "medium", medium: "low", low: "low" };

const REMEDIES: Record<Category, string> = {
  "market-access": "删除该项限制或指定，允许符合法定条件的经营者平等进入、公平竞争",
  "free-flow": "删除其中的地域性要求，对本地和外地的经营者、商品适用相同规则",
  costs: "删除该项选择性优惠，或改按公开、客观、非排他的条件确定支持对象",
  conduct: "删除该项干预，由经营者依法自主决定价格和经营安排",
  tendering: "删除该项限制，保障招标人依法自主招标和各类经营者平等投标",
  procurement: "删除该项要求，或改为与采购需求和合同履行直接相关的客观指标",
};

export function explain(
  observation: Observation,
  { standard, match }: Verdict,
  setting: Setting,
  quote: string,
): Explanation {
  if (!match) {
    const words = mostTellingPhrase(observation, setting);
    return {
      risk: "low",
      reason: `该条款中“${words}”的表述，可能属于“${standard.summary}”的情形。此项由统计模型提示，未经具体规则印证，需人工核实。`,
      suggestion: `建议核实“${words}”的依据和实际效果；确有排除、限制竞争效果的，${REMEDIES[standard.category]}。`,
      rewrite: null,
      source: "scorer",
      rule: null,
    };
  }
  const { rule, weak } = match;
  const words = offendingWords(observation.clause, match);
  const rewritten = observation.matches
    .map((each) => rewrite(observation.clause, each.rule, setting, quote))
    .find(Boolean);
  const fill = (wording: string) => wording.replaceAll("{words}", () => words);
  return {
    risk: weak ? ONE_STEP_LOWER[rule.risk] : rule.risk,
    reason: fill(rule.reason),
    suggestion: fill(rule.suggestion) + (rewritten ? `可修改为：“${innerQuotes(rewritten.folded)}”` : ""),
    rewrite: rewritten?.written ?? null,
    source: "rule",
    rule: rule.id,
  };
}

/** A pattern may stop in the middle of a word, so the excerpt runs out to the punctuation on either side. */
export function offendingWords({ text }: Clause, { from, to }: Pick<Match, "from" | "to">): string {
  const start = from - (text.slice(0, from).match(/[^，；。：]*$/)?.[0].length ?? 0);
  const end = to + (text.slice(to).match(/^[^，；。：]*/)?.[0].length ?? 0);
  return excerpt(text.slice(end - start <= LONGEST_EXCERPT ? start : from, end));
}

function mostTellingPhrase({ clause, stance }: Observation, { scorer }: Setting): string {
  const phrases = [...stance.asserted.matchAll(new RegExp(`[^，；。${BLANK}]{8,}`, "g"))].map(
    ({ 0: asserted, index }) => ({
      text: clause.text.slice(index, index + asserted.length),
      score: scorer(gramsOf(asserted)).score,
    }),
  );
  return excerpt(phrases.sort((a, b) => b.score - a.score)[0]?.text ?? clause.text);
}

function excerpt(text: string): string {
  const characters = [...innerQuotes(text.replace(/[，；。：]$/, ""))];
  if (characters.length <= LONGEST_EXCERPT) return characters.join("");
  return `${characters.slice(0, LONGEST_EXCERPT / 2).join("")}……${characters.slice(-LONGEST_EXCERPT / 2).join("")}`;
}

function innerQuotes(text: string): string {
  return text.replaceAll("“", "‘").replaceAll("”", "’");
}

/** The clause as the rule would mend it, provided that the result meets no rule and does not alarm the scorer. */
function rewrite(clause: Clause, rule: Rule, setting: Setting, quote: string): Rewrite | undefined {
  let text = clause.text.slice(clause.labelLength);
  let reading = clause.reading.slice(clause.labelLength);
  const original = text;
  // Folding turns 帐篷 into 账篷, so what is not mended is taken from the quote, character for character.
  const { origin } = fold(quote);
  if (origin.length !== text.length) return undefined;
  const written = Array.from(origin, (from, index) => quote.slice(from, origin[index + 1]).replaceAll("\n", ""));
  for (const [offending, replacement] of rule.rewrite ?? []) {
    const found = patternOf(offending).exec(reading);
    if (!found) continue;
    const splice = (words: string) =>
      words.slice(0, found.index) + replacement + words.slice(found.index + found[0].length);
    text = splice(text);
    reading = splice(reading);
    written.splice(found.index, found[0].length, ...replacement.split(""));
  }
  if (text === original || text.length > LONGEST_REWRITE) return undefined;
  const mended = observe({ ...clause, text, reading, labelLength: 0 }, setting.kind);
  return mended.matches.length > 0 || judge(mended, { ...setting, clauseCount: Number.POSITIVE_INFINITY })
    ? undefined
    : { folded: text, written: written.join("") };
}
