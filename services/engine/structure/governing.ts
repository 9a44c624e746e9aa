/** Works out which rewards a scope article, a list's stem or a definition governs. */

import { GIVES, WHO_MAY_APPLY, WHOLE_SCOPE } from "../concepts/rewards.ts";
import type { Clause } from "./clause.ts";
import type { Marker } from "./markers.ts";
import { isStem } from "./outline.ts";

/** A clause, with the markers of the chapter, article and items that hold it, outermost first. */
export type Nested = { clause: Clause; path: readonly Marker[] };

const DEFINED_TERM =
  /(?:所[称指]的?|^(?!.*所[称指]))“?([^，；。：“”]{2,14}?)”?，?(?:是指|系指|指的是|(?<=所称.+)(?:指|为|包括))/;
/** Everyone is one of these, so to define one is to say whom the whole text is for. */
const ANY_APPLICANT = /^(?:企业|单位|机构|申[报请](?:人|单位|主体))$/;

/** Fills in each clause's `governs` and `terms`. */
export function linkConditions(nested: readonly Nested[]): void {
  const rewards = nested.filter(({ clause }) => GIVES.test(clause.reading));
  if (rewards.length === 0) return;
  const locationsUnder = new Map<Marker | undefined, string[]>();
  for (const { clause, path } of rewards) {
    for (const marker of [undefined, ...path]) {
      const locations = locationsUnder.get(marker) ?? [];
      locationsUnder.set(marker, locations);
      if (locations.at(-1) !== clause.location) locations.push(clause.location);
    }
  }
  const everywhere = locationsUnder.get(undefined) ?? [];
  const terms: string[] = [];

  for (const { clause, path } of nested) {
    const { reading, stem, location } = clause;
    const term = DEFINED_TERM.exec(reading)?.[1];
    const gives = GIVES.test(reading);
    clause.terms = terms;
    if (term && !ANY_APPLICANT.test(term)) {
      terms.push(term);
      const users = rewards.filter((reward) => `${reward.clause.lead}。${reward.clause.reading}`.includes(term));
      clause.governs = users.map((user) => user.clause.location).filter((other) => other !== location);
    } else if (!gives && (term || WHOLE_SCOPE.test(reading) || WHOLE_SCOPE.test(stem))) {
      clause.governs = everywhere;
    } else if (!gives && (WHO_MAY_APPLY.test(reading) || WHO_MAY_APPLY.test(stem))) {
      clause.governs = path.map((marker) => locationsUnder.get(marker)).findLast(Boolean) ?? everywhere;
    } else if (isStem(reading) && path.length > 0) {
      clause.governs = (locationsUnder.get(path.at(-1)) ?? []).filter((other) => other !== location);
    }
  }
}
