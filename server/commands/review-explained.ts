import type { Trace } from "#engine/index.ts";

/** The lines that `review --explain` adds for a file. */
export function explained(traces: readonly Trace[]): string[] {
  return traces.flatMap(({ location, text, readAs, matches, excuses, score, bar, verdict }) => [
    "",
    `  ${location} (${verdict})`,
    `     Clause:  ${text}`,
    ...(readAs === null ? [] : [`     Read as: ${readAs}`]),
    ...matches.map((match) => `     Matched: ${match.rule}, at “${match.words}”; stands above ${match.bar}`),
    ...excuses.map(({ excuse, words }) => `     Excuse:  ${excuse}, at “${words}”`),
    `     Score:   ${score}${matches.length > 0 ? "" : `; with no match, flagged above ${bar}`}`,
  ]);
}
