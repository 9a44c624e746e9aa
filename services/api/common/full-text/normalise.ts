import { type Folded, fold } from "#engine/text/fold.ts";

/** Stands for a line break, which folding would drop, so that no match runs from one paragraph into the next. */
const BREAK = "¶";

/** Nobody remembers which brackets a document number had, or whether a title stood in 《》. */
const IGNORED = /(?<=\d{4}[〕）〗〉>}])第?0*(?=\d{1,4}号)|[〔〕（）〖〗《》〈〉<>{}“”‘’『』"']/g;

/** Folding chooses between these by their neighbours, which a search term does not have. */
const STOPS: Readonly<Record<string, string>> = { ".": "。", ",": "，", ":": "：" };

/** Text in the one spelling in which it is indexed and searched, and where each of its characters came from. */
export function normalise(source: string): Folded {
  const folded = fold(source.replaceAll("\n", BREAK));
  const origin = new Uint32Array(folded.origin.length);
  let text = "";
  let from = 0;
  const keepUpTo = (to: number): void => {
    origin.set(folded.origin.subarray(from, to), text.length);
    text += folded.text.slice(from, to);
  };
  for (const { index, 0: ignored } of folded.text.matchAll(IGNORED)) {
    keepUpTo(index);
    from = index + ignored.length;
  }
  keepUpTo(folded.text.length);
  return {
    text: text.replace(/[A-Z.,:]/g, (character) => STOPS[character] ?? character.toLowerCase()),
    origin: origin.subarray(0, text.length),
  };
}

/** What to store so that a search finds these fields. */
export function searchTextOf(...fields: readonly (string | null | undefined)[]): string {
  return normalise(fields.filter(Boolean).join("\n")).text;
}
