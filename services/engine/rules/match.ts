import type { DocumentKind } from "#contract/common/findings.ts";
import { type Part, patternOf } from "../concepts/concept.ts";
import { sieve } from "../concepts/sieve.ts";
import { BLANK, type Stance } from "../stance.ts";
import type { Clause } from "../structure/clause.ts";
import { RULES } from "./index.ts";
import type { Excuse, Rule, Sign } from "./rule.ts";

/** A rule that a clause meets, and where the offending words stand in the clause's text. */
export type Match = { rule: Rule; weak: boolean; from: number; to: number; excuse: Excuse | undefined };

const SHORTEST_NEEDS = 300;
const MOST_STRAY_MENTIONS = 2;

const SIGNS = RULES.flatMap((rule) => rule.signs.map((sign) => ({ rule, sign })));
const possibleSigns = sieve(SIGNS, ({ sign }) => patternOf(sign.words));

/** The rules that a clause meets, each by its best sign. */
export function matchRules(clause: Clause, { asserted, excuses }: Stance, kind: DocumentKind): Match[] {
  const matches = new Map<Rule, Match>();
  for (const { rule, sign } of possibleSigns(asserted)) {
    const best = matches.get(rule);
    if (!rule.standards[kind] || (sign.inPolicies && kind !== "policy")) continue;
    if (best && (sign.weak || !best.weak)) continue;
    const offered = rule.excuses?.filter((excuse) => excuses.has(excuse)) ?? [];
    const found = offered.some((excuse) => clears(excuse, sign)) ? undefined : findSign(sign, clause, asserted);
    if (!found) continue;
    const [from, to] = [found.index, found.index + found[0].length];
    matches.set(rule, { rule, weak: sign.weak === true, from, to, excuse: offered[0] });
  }
  return [...matches.values()];
}

/**
 * That only individuals gain shows in the text. Any other excuse is a claim: it settles a sign that lawful clauses
 * often show too, and otherwise only makes the finding a question. A national basis is always to be verified.
 */
function clears(excuse: Excuse, { weak }: Sign): boolean {
  return excuse === "individuals" || (weak === true && excuse !== "national-basis");
}

export function findSign(sign: Sign, clause: Clause, asserted: string): RegExpExecArray | undefined {
  if (clause.part && sign.outside?.includes(clause.part)) return undefined;
  if (sign.governs && clause.governs.length === 0) return undefined;
  const words = patternOf(sign.words);
  const { length } = clause.label;
  const first = words.exec(asserted);
  // Words in a row's label count against the cell beside it only if that cell says what follows from them.
  const isInLabel = first && first.index + first[0].length <= length && !sign.with;
  const found = isInLabel ? words.exec(asserted.slice(length).padStart(asserted.length, "，")) : first;
  if (!found || found[0].includes(BLANK)) return undefined;
  const within = (part: Part) => patternOf(part).test(asserted);
  const around = (part: Part) =>
    within(part) || patternOf(part).test(clause.lead) || patternOf(part).test(clause.neighbours);
  const says = (part: Part | undefined, text: string) => part !== undefined && patternOf(part).test(text);
  const cleared =
    says(sign.unless, clause.reading) ||
    says(sign.unlessUnder, `${clause.lead}。${clause.reading}`) ||
    (sign.unlessDefined && clause.terms.some((term) => found[0].includes(term))) ||
    (sign.isAlsoRequired && !clause.tender.qualifications.includes(found[0])) ||
    (sign.unlessNeeded && mayNeed(clause, sign.unlessNeeded));
  return !cleared && (sign.with ?? []).every(within) && (sign.near ?? []).every(around) ? found : undefined;
}

/** A text too short to describe a purchase may need anything. The few mentions allowed include the clause's own. */
function mayNeed({ tender: { needs } }: Clause, trade: Part): boolean {
  return (
    needs.length < SHORTEST_NEEDS ||
    needs.split(patternOf(trade), MOST_STRAY_MENTIONS + 2).length > MOST_STRAY_MENTIONS + 1
  );
}
