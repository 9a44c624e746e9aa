import { type SQL, sql } from "drizzle-orm";
import { fold } from "#engine/text/fold.ts";
import { taskItems, type WatchHit } from "#schema/oversight/tasks.ts";
import type { Task } from "./access.ts";

/** Characters shown on each side of a word. */
const CONTEXT = 20;

/** Width, case, traditional characters and the spaces that a PDF scatters through a text make no difference. */
export function comparable(text: string): string {
  return smallLetters(fold(text).text);
}

// Only A to Z, since other letters can change in length, and a place in the text would then be lost.
function smallLetters(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

export function findWatchWords(text: string, words: readonly string[]): WatchHit[] {
  if (words.length === 0) return [];
  const { text: folded, origin } = fold(text);
  const searched = smallLetters(folded);
  return words.flatMap((word) => {
    const wanted = comparable(word);
    const first = searched.indexOf(wanted);
    if (first < 0) return [];
    const start = Math.max(0, (origin[first] ?? 0) - CONTEXT);
    const end = (origin[first + wanted.length] ?? text.length) + CONTEXT;
    // The cut may halve a surrogate pair, which the database would refuse.
    const excerpt = text.slice(start, end).replace(/\p{Cs}/gu, "");
    return [{ word, count: searched.split(wanted).length - 1, excerpt: excerpt.replaceAll("\n", " ") }];
  });
}

/** A condition on `taskItems`: the task has a watch word that the text was not searched for. */
export function isUnsearched({ watchWords }: Task): SQL {
  return sql`not (${taskItems.searchedFor} @> array[${sql.join(
    watchWords.map((word) => sql`${word}`),
    sql`, `,
  )}]::text[])`;
}
