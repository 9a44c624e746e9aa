/** A word of a question, in each of the spellings that count as it. */
export type Term = readonly string[];

/** A candidate must hold this much of the question's weight, so that one stray word finds nothing. */
const LEAST_SHARE = 0.55;
/** Words that between them say less than one which a quarter of the candidates hold are no subject. */
const LEAST_WEIGHT = Math.log(4);
/** Beside this many words that the candidates know, one that none holds is the asker's trade or town, and not the subject. */
const ENOUGH_KNOWN = 3;

export function holdsTerm(searchText: string, term: Term): boolean {
  return term.some((spelling) => searchText.includes(spelling));
}

/**
 * The candidates that hold enough of the terms, the best first. A rare term weighs more. A tie goes to the one with the
 * terms in its `gist`, the line that says what it is about, and then to the shorter.
 */
export function rank<Candidate extends { searchText: string; gist: string }>(
  candidates: readonly Candidate[],
  terms: readonly Term[],
): Candidate[] {
  const counted = terms.map((term) => {
    const holders = candidates.filter(({ searchText }) => holdsTerm(searchText, term)).length;
    return { term, holders, weight: Math.log((candidates.length + 1) / Math.max(1, holders)) };
  });
  const known = counted.filter(({ holders }) => holders > 0);
  const weighted = known.length >= ENOUGH_KNOWN ? known : counted;
  const sum = (some: typeof weighted): number => some.reduce((total, { weight }) => total + weight, 0);
  const least = Math.max(LEAST_WEIGHT, sum(weighted) * LEAST_SHARE);
  const scoreOf = (text: string): number => sum(weighted.filter(({ term }) => holdsTerm(text, term)));
  return candidates
    .map((candidate) => ({ candidate, score: scoreOf(candidate.searchText), inGist: scoreOf(candidate.gist) }))
    .filter(({ score }) => score >= least)
    .sort(
      (a, b) =>
        b.score - a.score || b.inGist - a.inGist || a.candidate.searchText.length - b.candidate.searchText.length,
    )
    .map(({ candidate }) => candidate);
}
