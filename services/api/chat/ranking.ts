/** A word of a question, in each of the spellings that count as it. */
export type Term = readonly string[];

/** A candidate must hold this much of the question's weight, so that one stray word finds nothing. */
const LEAST_SHARE = 0.55;
/** Words that between them say less than one which a quarter of the candidates hold are no subject. */
const LEAST_WEIGHT = Math.log(4);

export function holdsTerm(searchText: string, term: Term): boolean {
  return term.some((spelling) => searchText.includes(spelling));
}

/** The candidates that hold enough of the terms, the best first. A rare term weighs more, and a short text wins a tie. */
export function rank<Candidate extends { searchText: string }>(
  candidates: readonly Candidate[],
  terms: readonly Term[],
): Candidate[] {
  const weighted = terms.map((term) => {
    const holders = candidates.filter(({ searchText }) => holdsTerm(searchText, term)).length;
    return { term, weight: Math.log((candidates.length + 1) / Math.max(1, holders)) };
  });
  const sum = (some: typeof weighted): number => some.reduce((total, { weight }) => total + weight, 0);
  const least = Math.max(LEAST_WEIGHT, sum(weighted) * LEAST_SHARE);
  return candidates
    .map((candidate) => ({
      candidate,
      score: sum(weighted.filter(({ term }) => holdsTerm(candidate.searchText, term))),
    }))
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score || a.candidate.searchText.length - b.candidate.searchText.length)
    .map(({ candidate }) => candidate);
}
