import type { Clause } from "./clause.ts";

const LONGEST_TIER = 45;
const LONGEST_SCALE = 170;
const AWARDS_POINTS = /[得计加][\d.]+%?分[；。]$/;

/** The short tiers of one scale of points (…得8分；…得5分；…得2分。) are one rule of scoring, and so one clause. */
export function joinScales(clauses: readonly Clause[]): Clause[] {
  const joined: Clause[] = [];
  for (const clause of clauses) {
    const scale = joined.at(-1);
    if (!scale || !continuesScale(scale, clause)) {
      joined.push(clause);
      continue;
    }
    joined[joined.length - 1] = {
      ...scale,
      end: clause.end,
      text: scale.text + clause.text.slice(clause.labelLength),
      reading: scale.reading + clause.reading.slice(clause.labelLength),
    };
  }
  return joined;
}

function continuesScale(scale: Clause, next: Clause): boolean {
  const tier = next.text.slice(next.labelLength);
  return (
    scale.text.endsWith("；") &&
    scale.lead === next.lead &&
    tier.length <= LONGEST_TIER &&
    scale.text.length + tier.length <= LONGEST_SCALE &&
    AWARDS_POINTS.test(scale.text) &&
    AWARDS_POINTS.test(tier)
  );
}
