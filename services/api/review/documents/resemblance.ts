/** Whether a text is a revision of another, and not a cover note, an extract or a different document. */
import { wordingOf } from "./quotes.ts";

/** Runs of this many characters are compared. Shorter ones are common to any two official texts. */
const RUN = 5;
const LEAST_SHARE_KEPT = 0.6;
/** Fewer runs than this are no more than a title, which a cover note quotes too. */
const FEWEST_TELLING_RUNS = 30;

/**
 * A revision keeps most of the original. It is expected to drop the `faulted` clauses, so it is enough that it keeps
 * most of the rest.
 */
export function resembles(original: string, revised: string, faulted: readonly string[] = []): boolean {
  const kept = runsOf([lettersOf(revised)]);
  const isMostlyKept = (runs: Set<string>): boolean =>
    [...runs].filter((run) => kept.has(run)).length >= LEAST_SHARE_KEPT * runs.size;
  const whole = lettersOf(original);
  if (isMostlyKept(runsOf([whole]))) return true;
  const rest = runsOf(
    faulted.reduce((text, clause) => text.replaceAll(lettersOf(clause) || " ", " "), whole).split(" "),
  );
  return rest.size >= FEWEST_TELLING_RUNS && isMostlyKept(rest);
}

/** Deleting an article renumbers those after it, and punctuation differs between two files of one text. */
function lettersOf(text: string): string {
  return wordingOf(text).replace(/第[\d〇零一二三四五六七八九十百]+[章节条]|[^\p{L}\p{N}]/gu, "");
}

function runsOf(pieces: readonly string[]): Set<string> {
  const runs = new Set<string>();
  for (const piece of pieces) for (let at = 0; at + RUN <= piece.length; at++) runs.add(piece.slice(at, at + RUN));
  return runs;
}
