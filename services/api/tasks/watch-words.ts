import { type SQL, sql } from "drizzle-orm";
import { taskItems, type WatchHit } from "#schema/tasks.ts";
import type { Task } from "./access.ts";

/** Characters shown on each side of a word. */
const CONTEXT = 20;

/** Width, case and the spaces and line breaks that a PDF scatters through a text make no difference. */
export function comparable(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toLowerCase();
}

export function findWatchWords(text: string, words: readonly string[]): WatchHit[] {
  if (words.length === 0) return [];
  // Folded one character at a time, so that a place in the folded text leads back to the words as they were written.
  const folds = new Map<string, string>();
  const places: number[] = [];
  let folded = "";
  let offset = 0;
  for (const character of text) {
    const fold = folds.get(character) ?? comparable(character);
    folds.set(character, fold);
    for (let unit = 0; unit < fold.length; unit++) places.push(offset);
    folded += fold;
    offset += character.length;
  }
  return words.flatMap((word) => {
    const wanted = comparable(word);
    const first = folded.indexOf(wanted);
    if (first < 0) return [];
    const start = Math.max(0, (places[first] ?? 0) - CONTEXT);
    const end = (places[first + wanted.length] ?? text.length) + CONTEXT;
    const excerpt = text
      .slice(start, end)
      .replace(/\p{Cs}/gu, "")
      .replaceAll("\n", " ");
    return [{ word, count: folded.split(wanted).length - 1, excerpt }];
  });
}

/** A condition on `taskItems`: the task has a watch word that the text was not searched for. */
export function isUnsearched({ watchWords }: Task): SQL {
  return sql`not (${taskItems.searchedFor} @> array[${sql.join(watchWords, sql`, `)}]::text[])`;
}
