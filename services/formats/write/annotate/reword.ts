/** Writes new wordings into someone's .docx as plain text, untracked. All else in the file stays as it was. */
import type { Span } from "#contract/common/structured-text.ts";
import { openDocx } from "./package.ts";
import { type Change, placer } from "./places.ts";
import { type Runs, readRuns, type Text } from "./runs.ts";
import { declaringW, escapeXml } from "./xml-text.ts";

/** `leftovers` is what remains of each paragraph that should go with the words: its number, or nothing. */
export type Rewording = Span & { wording: string; leftovers: readonly string[] };

type Splice = Span & { xml: string };

/** A paragraph with any of these is emptied but stays, since they are more than its words or pair with marks elsewhere. */
const MORE_THAN_WORDS =
  /<(?:\w+:)?(?:drawing|pict|object|oMath|sectPr|br|fldChar|\w+Reference|(?:bookmark|perm|\w+Range)(?:Start|End))\b/;

/** Gives the file only if every rewording has a place in it, and otherwise the indexes of those that have none. */
export async function rewordDocx(
  file: Buffer,
  { text, annexStart, rewordings }: { text: string; annexStart: number; rewordings: readonly Rewording[] },
): Promise<{ content: Uint8Array } | { unplaced: number[] }> {
  const docx = await openDocx(file);
  const xml = docx.read(docx.mainPath) ?? "";
  const runs = readRuns(xml, docx.runStyleOf);
  const place = placer(text.slice(0, annexStart), runs, { isTracking: false });
  const placed = rewordings.map((each) => (each.end <= annexStart ? place(each, each.wording)?.change : undefined));
  const unplaced = placed.flatMap((change, index) => (change ? [] : index));
  if (unplaced.length > 0) return { unplaced };

  const changes = placed.flatMap((change, index) => (change ? { ...rewordings[index], ...change } : []));
  let done = 0;
  const pieces = splicesFor(xml, runs, changes)
    .sort((a, b) => a.start - b.start)
    .map((splice) => {
      const piece = xml.slice(done, splice.start) + splice.xml;
      done = splice.end;
      return piece;
    });
  docx.write(docx.mainPath, declaringW(pieces.join("") + xml.slice(done)));
  return { content: docx.save() };
}

function splicesFor(xml: string, runs: Runs, changes: readonly (Change & Partial<Rewording>)[]): Splice[] {
  const reworded = new Map<Text, string>();
  const wordsOf = (text: Text): string => reworded.get(text) ?? runs.text.slice(text.start, text.end);
  const leftovers = new Map<number, readonly string[]>();
  // From the last to the first, so that each change still finds its words at the offsets that it was given.
  for (const change of changes.toSorted((a, b) => b.start - a.start || b.end - a.end)) {
    const { start, end, inserted, opensClause } = change;
    const holds = (text: Text): boolean =>
      start < end || opensClause
        ? text.start < Math.max(end, start + 1) && start < text.end
        : text.start < start && start <= text.end;
    for (const [index, text] of runs.texts.filter(holds).entries()) {
      const words = wordsOf(text);
      const [from, to] = [Math.max(start, text.start) - text.start, Math.min(end, text.end) - text.start];
      reworded.set(text, words.slice(0, from) + (index === 0 ? inserted : "") + words.slice(to));
      leftovers.set(text.paragraph, [...(leftovers.get(text.paragraph) ?? []), ...(change.leftovers ?? [])]);
    }
  }

  return [...leftovers].flatMap(([number, remains]): Splice[] => {
    const texts = runs.texts.filter(({ paragraph }) => paragraph === number);
    const rest = texts.map(wordsOf).join("").replace(/\s/g, "");
    const isSpent = remains.some((each) => !rest || each === rest);
    const whole = runs.bodyParagraphs.get(number);
    if (isSpent && whole && !MORE_THAN_WORDS.test(xml.slice(whole.start, whole.end))) return [{ ...whole, xml: "" }];
    return texts
      .filter((text) => isSpent || reworded.has(text))
      .map((text) => ({
        ...text.tag,
        xml: `<w:t xml:space="preserve">${isSpent ? "" : escapeXml(wordsOf(text))}</w:t>`,
      }));
  });
}
