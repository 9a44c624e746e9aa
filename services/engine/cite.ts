import type { Category, DocumentKind } from "#contract/common/findings.ts";
import type { Match } from "./rules/match.ts";
import type { Fits } from "./scorer/model.ts";
import { findStandard, mainStandardsFor, type Standard } from "./standards/index.ts";

/** What a flagged clause is cited under, and by which match. There is none when the scorer is alone. */
export type Citation = { standard: Standard; further: Standard[]; match: Match | undefined };

/** Two thirds of the cases that regulators report concern market access, against a third of the training clauses. */
const MARKET_ACCESS_ODDS = 4;
/** A rule's first standard gives way to a later one only if that fits this many times better. */
const FIRST_STANDARD_ODDS = 8;
/** A rule's later standards are listed beneath the finding if they fit at least this well. */
const LEAST_FURTHER_FIT = 0.03;

function fitOf({ id, category }: Standard, fits: Fits): number {
  return fits(id) * (category === "market-access" ? MARKET_ACCESS_ODDS : 1);
}

/** Firm matches lead weak ones. Among equals, the scorer picks the standard that fits best. */
export function citeMatches(matches: readonly Match[], fits: Fits, kind: DocumentKind): Citation | undefined {
  const options = matches.flatMap((match) =>
    (match.rule.standards[kind] ?? []).flatMap((id, index) => {
      const standard = findStandard(id);
      if (!standard) return [];
      const fit = fitOf(standard, fits);
      return {
        match,
        standard,
        rank: index === 0 ? fit * FIRST_STANDARD_ODDS : fit,
        listed: (index === 0 && !match.weak) || fits(id) >= LEAST_FURTHER_FIT,
      };
    }),
  );
  options.sort((a, b) => Number(a.match.weak) - Number(b.match.weak) || b.rank - a.rank);
  const leading = options.find(({ standard }) => mainStandardsFor(kind).includes(standard));
  if (!leading) return undefined;
  const further = options
    .filter(({ listed, standard }) => listed && standard !== leading.standard)
    .map(({ standard }) => standard);
  return { standard: leading.standard, further: [...new Set(further)], match: leading.match };
}

/** Settles the category first, since its standards share their evidence and would otherwise split the vote. */
export function citeUnmatched(fits: Fits, kind: DocumentKind): Citation | undefined {
  const categories = new Map<Category, { total: number; best: Standard; bestFit: number }>();
  for (const standard of mainStandardsFor(kind)) {
    const fit = fitOf(standard, fits);
    const { total = 0, best = standard, bestFit = 0 } = categories.get(standard.category) ?? {};
    categories.set(standard.category, {
      total: total + fit,
      best: fit > bestFit ? standard : best,
      bestFit: Math.max(fit, bestFit),
    });
  }
  const [likeliest] = [...categories.values()].sort((a, b) => b.total - a.total);
  return likeliest && { standard: likeliest.best, further: [], match: undefined };
}
