import type { Category, FindingRisk } from "#contract/common/findings.ts";
import { excerpt, innerQuotes, offendingWords } from "./excerpt.ts";
import type { Finding } from "./finding.ts";
import type { Setting, Verdict } from "./judge.ts";
import { type Mended, mend } from "./mend.ts";
import type { Observation } from "./observe.ts";
import type { Excuse, Rule } from "./rules/rule.ts";
import { gramsOf } from "./scorer/features.ts";
import { BLANK } from "./stance.ts";

type Explanation = Pick<Finding, "risk" | "reason" | "suggestion" | "rewrite" | "source" | "rule">;

const ONE_STEP_LOWER: Record<FindingRisk, FindingRisk> = { high: "medium", medium: "low", low: "low" };

const REMEDIES: Record<Category, string> = {
  "market-access": "删除该项限制或指定，允许符合法定条件的经营者平等进入、公平竞争",
  "free-flow": "删除其中的地域性要求，对本地和外地的经营者、商品适用相同规则",
  costs: "删除该项选择性优惠，或改按公开、客观、非排他的条件确定支持对象",
  conduct: "删除该项干预，由经营者依法自主决定价格和经营安排",
  tendering: "删除该项限制，保障招标人依法自主招标和各类经营者平等投标",
  procurement: "删除该项要求，或改为与采购需求和合同履行直接相关的客观指标",
};

/** What a person must verify before an excuse can clear a clause, given the words that offer the excuse. */
const TO_VERIFY: Record<Excuse, (plea: string) => string> = {
  "national-basis": (plea) => `条款援引了${plea}，请核实${plea}是否确有相应规定，并涵盖此处的对象、条件和幅度`,
  "open-competition": (plea) => `条款提到“${plea}”，请核实经营者是否确经公开、公平的竞争程序产生`,
  "equal-treatment": (plea) => `条款又称“${plea}”，前后不一，请核实实际执行中是否确无差别对待`,
  individuals: (plea) => `条款提到“${plea}”，请核实受益的是否仅为个人`,
};

export function explain(observation: Observation, verdict: Verdict, setting: Setting, quote: string): Explanation {
  const { standard, match, excuse } = verdict;
  const words = match ? offendingWords(observation.clause.text, match) : mostTellingPhrase(observation, setting);
  const remedy = REMEDIES[standard.category];
  if (excuse) {
    const question = TO_VERIFY[excuse](observation.stance.excuses.get(excuse) ?? "");
    return {
      risk: "low",
      reason: `该条款中“${words}”的表述，可能属于“${standard.summary}”的情形。${question}。`,
      suggestion: `建议核实后写明具体依据和做法；经核实不成立的，${remedy}。`,
      rewrite: null,
      source: "check",
      rule: match?.rule.id ?? null,
    };
  }
  if (!match) {
    return {
      risk: "low",
      reason: `该条款中“${words}”的表述，可能属于“${standard.summary}”的情形。此项由统计模型提示，未经具体规则印证，需人工核实。`,
      suggestion: `建议核实“${words}”的依据和实际效果；确有排除、限制竞争效果的，${remedy}。`,
      rewrite: null,
      source: "scorer",
      rule: null,
    };
  }
  const { rule, weak } = match;
  // A tender holds thousands of clauses, so a high risk there also needs the scorer to think a violation likely.
  const isUnsure = rule.risk === "high" && setting.kind !== "policy" && setting.scorer(observation.features).score < 0;
  const mended = rule.asks ? undefined : mend(observation, setting, quote);
  const fill = (wording: string): string => wording.replaceAll("{words}", () => words);
  return {
    risk: weak || isUnsure ? ONE_STEP_LOWER[rule.risk] : rule.risk,
    reason: fill(rule.reason),
    suggestion: fill(rule.suggestion) + (mended ? offerOf(mended) : "") + (mended?.folded ? "" : modelOf(rule)),
    rewrite: mended?.written ?? null,
    source: rule.asks ? "check" : "rule",
    rule: rule.id,
  };
}

function modelOf({ model }: Rule): string {
  return model ? `如需另拟，可参照：“${model}”` : "";
}

function offerOf({ folded }: Mended): string {
  return folded ? `可修改为：“${innerQuotes(folded)}”` : "可删除本句。";
}

function mostTellingPhrase({ clause, stance }: Observation, { scorer }: Setting): string {
  const phrases = [...stance.asserted.matchAll(new RegExp(`[^，；。${BLANK}]{8,}`, "g"))].map(
    ({ 0: asserted, index }) => ({ from: index, to: index + asserted.length, score: scorer(gramsOf(asserted)).score }),
  );
  const [best] = phrases.sort((a, b) => b.score - a.score);
  return best ? offendingWords(clause.text, best) : excerpt(clause.text);
}
