import { answeredQuestion, type Edit, untickedOptions } from "./boxes.ts";
import type { Words } from "./clause.ts";
import { stockPhrases } from "./stock-phrases.ts";

/** What some words lay down, once unticked options and stock phrases are gone and a question has its answer. */
export function statementOf(label: string, written: Words): Words {
  const { text, reading } = [untickedOptions, answeredQuestion, stockPhrases].reduce(
    (words, editsOf) => edited(words, editsOf(words.reading)),
    written,
  );
  return { text: label + text, reading: label + reading };
}

/** The edits stand in the order of the words. */
function edited(words: Words, edits: readonly Edit[]): Words {
  if (edits.length === 0) return words;
  const apply = (source: string): string =>
    edits.map(({ from, put }, index) => source.slice(edits[index - 1]?.to ?? 0, from) + put).join("") +
    source.slice(edits.at(-1)?.to);
  return { text: apply(words.text), reading: apply(words.reading) };
}
