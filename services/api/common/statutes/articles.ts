/** An official text, cut into its articles and their paragraphs and items. */

import type { Provision } from "#contract/common/statutes/values.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { markerAt } from "#engine/structure/markers.ts";
import { fold } from "#engine/text/fold.ts";
import { readNumeral } from "#engine/text/numerals.ts";

/** `insertion` is 1 for 第九条之一, and 0 for 第九条. */
type Opening = { number: number; insertion: number; label: string };

export type Article = Opening & { chapter: string | null; provisions: Provision[] };

const NUMERAL = "[一二三四五六七八九十百千零〇]{1,8}|\\d{1,4}";
const ARTICLE = new RegExp(`^第(${NUMERAL})条(?:之([一二三四五六七八九十]{1,3}))?(?!之)`);
/** A notice has no 第一条. Its numbered sections are cited as articles. */
const SECTION = new RegExp(`^((?!\\d)(?:${NUMERAL}))、`);
const DIVISION = new RegExp(`^第(?:${NUMERAL})([编章节])[^。；：]*$`);
const ITEM = new RegExp(`^（((?!\\d)(?:${NUMERAL}))）(?![项款])`);
const ATTACHMENT = /^附[件录表]\d*(?:：|$)/;
/** A line that is long and stops in mid-sentence was wrapped by whatever saved the file. */
const WRAPPED = /.{15}[\p{Script=Han}\d，、《》“（]$/u;
/** No marker is longer, and a paragraph may be. */
const OPENING = 80;

/** `preamble` is the lines before the first article. A text whose numbering has a gap is refused. */
export function splitStatute(lines: readonly string[]): { preamble: string[]; articles: Article[] } {
  const pattern = lines.some((line) => openingOf(line, ARTICLE)) ? ARTICLE : SECTION;
  const preamble: string[] = [];
  const articles: Article[] = [];
  let chapter: string | null = null;
  let open: Article | undefined;

  for (const line of lines) {
    const folded = fold(line.slice(0, OPENING)).text;
    const opening = openingOf(line, pattern);
    const division = line.length < OPENING ? DIVISION.exec(folded) : null;
    if (opening) {
      const { number, insertion, label, rest } = opening;
      const last = articles.at(-1) ?? { number: 0, insertion: 0 };
      const expected = last.number + 1;
      const follows = insertion > 0 ? number === last.number && insertion > last.insertion : number === expected;
      if (!follows) throw new Refusal(notice("statute.outOfOrder", { expected, found: label }));
      open = { number, insertion, label, chapter, provisions: rest ? [{ text: rest }] : [] };
      articles.push(open);
    } else if (division) {
      if (division[1] === "章") chapter = folded.replace("章", "章　");
      open = undefined;
    } else if (articles.length === 0) preamble.push(line);
    else if (ATTACHMENT.test(folded)) break;
    else if (open) addProvision(open.provisions, line, folded);
  }
  if (articles.length === 0) throw new Refusal(notice("statute.noArticles"));
  return { preamble, articles };
}

function openingOf(line: string, pattern: RegExp): (Opening & { rest: string }) | undefined {
  const { text, origin } = fold(line.slice(0, OPENING));
  const [label, numeral, inserted] = pattern.exec(text) ?? [];
  if (!label || !numeral) return undefined;
  const rest = line.slice((origin[label.length - 1] ?? 0) + 1);
  // A space settles it. Without one, the next words tell whether the article is opened here or only cited.
  const isOpened = /^\s/.test(rest) || markerAt(text, 0, text.length);
  return isOpened
    ? { number: readNumeral(numeral), insertion: inserted ? readNumeral(inserted) : 0, label, rest: rest.trim() }
    : undefined;
}

function addProvision(provisions: Provision[], text: string, folded: string): void {
  const numeral = ITEM.exec(folded)?.[1];
  const last = provisions.at(-1);
  if (numeral) provisions.push({ text, item: readNumeral(numeral) });
  else if (last && WRAPPED.test(last.text.slice(-OPENING))) last.text += text;
  else provisions.push({ text });
}
