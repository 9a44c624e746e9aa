/** Reports once what a reviewer would settle once. */

import { patternOf } from "./concepts/concept.ts";
import type { Finding } from "./finding.ts";
import type { Verdict } from "./judge.ts";
import type { Observation } from "./observe.ts";

export type Flagged = { observation: Observation; verdict: Verdict; finding: Finding };

const MOST_PLACES = 6;

/** The findings in order. Like questions become one, at the first of them, which names the others' places. */
export function gather(flagged: readonly Flagged[]): Finding[] {
  const groups = new Map<unknown, Finding[]>();
  for (const each of flagged) {
    const key = keyOf(each) ?? each;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(withGoverned(each));
  }
  return [...groups.values()].flatMap(([first, ...others]) => (first ? [withOthers(first, others)] : []));
}

function keyOf({ observation: { clause, stance }, verdict: { match, excuse }, finding }: Flagged): string | undefined {
  if (excuse) return excuse === "national-basis" ? `${stance.excuses.get(excuse)} ${match?.rule.id}` : undefined;
  const item = clause.location.includes("评分项")
    ? `${finding.standard} ${finding.risk} ${clause.location}`
    : undefined;
  // What the scorer alone finds in a scoring item is usually a further tier of one problem.
  if (!match) return item;
  const { id, asks, askedOnceFor, oncePer } = match.rule;
  if (asks) return `${id} ${askedOnceFor ? patternOf(askedOnceFor).exec(clause.reading)?.[0] : ""}`;
  if (oncePer === "document") return id;
  return oncePer === "item" ? item : undefined;
}

function withOthers(first: Finding, others: readonly Finding[]): Finding {
  if (others.length === 0) return first;
  // A tender's location opens with its chapter and section, which need not be said again.
  const section = first.location.slice(0, first.location.lastIndexOf(" ") + 1);
  const shortened = (location: string): string =>
    location.startsWith(section) ? location.slice(section.length) : location;
  const places = [
    ...new Set(others.map(({ location }) => (location === first.location ? "同一位置" : shortened(location)))),
  ];
  const where = listed(places);
  return { ...first, reason: `${first.reason}同类内容另有${others.length}处，见${where}。` };
}

/** A condition is reported where it is set, and names the rewards that depend on it. */
function withGoverned({ observation: { clause }, finding }: Flagged): Finding {
  const places = [...new Set(clause.governs)];
  if (places.length === 0 || finding.source !== "rule") return finding;
  return { ...finding, reason: `${finding.reason}受该条件约束的奖补共${places.length}处，见${listed(places)}。` };
}

function listed(places: readonly string[]): string {
  return places.slice(0, MOST_PLACES).join("；") + (places.length > MOST_PLACES ? "等处" : "");
}
