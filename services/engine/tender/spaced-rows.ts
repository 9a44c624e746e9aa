/** In a text file, and on a page with no rules drawn, nothing but white space parts a row's cells. */
import type { Line } from "../structure/lines.ts";
import type { Folded } from "../text/fold.ts";

const MOST_CELLS = 16;
const FIGURE = /^[≥≤]?\d[\d.,/]*[分%]?$/;
const LABEL =
  /^(?!第.{1,3}[章节条部册]|.{1,3}、|（)[^，。；：]{0,40}[\u4e00-\u9fff]{2}[^，。；：]{0,12}(?<![为的是于至过予自在])$/;
/** Typists also leave a space between a figure and its unit. */
const UNIT = /^(?:[万亿]?元|[%‰]|[分年月日天个时点](?![值项])|工作日)/;

/** The line's cells: any short ones that open it, the rest, and a figure that ends it. Prose stays one line. */
export function cellsOf(line: Line, { text, origin }: Folded): Line[] {
  if (line.row !== undefined) return [line];
  const gaps: number[] = [];
  for (let at = line.from + 1; at < line.to; at++) if ((origin[at] ?? 0) - (origin[at - 1] ?? 0) > 1) gaps.push(at);
  const words = [line.from, ...gaps].map((from, index) => text.slice(from, gaps[index] ?? line.to));
  const isCell = (word: string, index: number): boolean =>
    index < Math.min(gaps.length, MOST_CELLS) &&
    !UNIT.test(words[index + 1] ?? "") &&
    (FIGURE.test(word) || LABEL.test(word));
  const opening = words.findIndex((word, index) => !isCell(word, index));
  // A number and a sentence are a list item.
  if (opening < (FIGURE.test(words[0] ?? "") ? 2 : 1) && !(opening === 1 && FIGURE.test(words.at(-1) ?? "")))
    return [line];
  const cuts = gaps.filter(
    (_, index) => index < opening || (index === gaps.length - 1 && FIGURE.test(words.at(-1) ?? "")),
  );
  return [line.from, ...cuts].map((from, index) => ({
    ...line,
    from,
    to: cuts[index] ?? line.to,
    row: `at ${line.from}`,
  }));
}
