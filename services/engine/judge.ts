import type { DocumentKind } from "#contract/common/findings.ts";
import { type Citation, citeMatches, citeUnmatched } from "./cite.ts";
import { BENEFIT, MONEY, TAX } from "./concepts/benefits.ts";
import { anyOf } from "./concepts/concept.ts";
import { BUYS } from "./concepts/demands.ts";
import { GOODS } from "./concepts/locality.ts";
import { ADMINISTERS, TAX_MEASURE, WHOLE_SCOPE } from "./concepts/rewards.ts";
import { WRONGDOING } from "./concepts/safeguards.ts";
import type { Observation } from "./observe.ts";
import type { Match } from "./rules/match.ts";
import type { Excuse } from "./rules/rule.ts";
import type { Bars, Scorer } from "./scorer/model.ts";
import { BLANK, type Stance } from "./stance.ts";

export type Setting = { kind: DocumentKind; scorer: Scorer; bars: Bars };

/** A clause is flagged under a standard. With an `excuse`, it offends unless that holds, which a person must verify. */
export type Verdict = Citation & { excuse: Excuse | undefined };

const SHORTEST_STATEMENT = 8;
/** Shorter than this and with no punctuation, a line is a heading or a form's label. */
const SHORTEST_UNPUNCTUATED_STATEMENT = 18;

/**
 * In real policies the scorer alone is mostly wrong about these: tax, which the rules know well, and sentences that
 * borrow a violation's words without laying anything down, such as definitions, ambitions, stems and list items.
 */
const LEFT_TO_RULES = anyOf(
  TAX,
  TAX_MEASURE,
  ADMINISTERS,
  WHOLE_SCOPE,
  "是指 [，、]指 [：；]$ 力争 争取 招引 吸引 培育\\d 指定地点 停放 到20\\d\\d年 负责） ^[^，。]*$",
);

/** No bar depends on the document's length. In a text that does not concern businesses, only a firm match counts. */
export function judge(observation: Observation, { kind, scorer, bars }: Setting): Verdict | undefined {
  const { stance } = observation;
  const { score, fits } = scorer(observation.features);
  const seeksNearMisses = (kind !== "policy" || observation.clause.isAboutBusiness) && isStatement(observation);
  const passes = ({ weak, rule }: Match): boolean =>
    weak ? score > bars.weakMatch && seeksNearMisses : rule.asks === true || score > bars.firmMatch;
  const matches = observation.matches.filter(passes);
  const cite = (among: readonly Match[]): Verdict | undefined => {
    const citation = among.length > 0 ? citeMatches(among, fits(), kind) : undefined;
    return citation && { ...citation, excuse: citation.match?.excuse };
  };

  const suspected = cite(matches.filter(({ excuse, rule }) => !excuse && !rule.asks));
  const questioned = cite(matches);
  if (suspected || questioned) return suspected ?? questioned;

  if (score <= bars.noMatch || !seeksNearMisses || isHarmless(stance)) return undefined;
  if (kind === "policy" && LEFT_TO_RULES.test(stance.asserted)) return undefined;
  const citation = citeUnmatched(fits(), kind);
  return citation && { ...citation, excuse: stance.excuses.has("national-basis") ? "national-basis" : undefined };
}

/** The scorer alone does not overrule equal treatment that is spelled out, a penalty for fraud or plain aid to individuals. */
function isHarmless({ asserted, excuses }: Stance): boolean {
  if (excuses.has("equal-treatment")) return true;
  if (WRONGDOING.test(asserted) && !BENEFIT.test(asserted)) return true;
  return excuses.has("individuals") && MONEY.test(asserted) && !BUYS.test(asserted) && !GOODS.test(asserted);
}

function isStatement({ clause, stance }: Observation): boolean {
  const shortest = /[，。；]/.test(clause.text) ? SHORTEST_STATEMENT : SHORTEST_UNPUNCTUATED_STATEMENT;
  return stance.asserted.replaceAll(BLANK, "").length >= shortest;
}
