import { hasBox, isAnswer, opensWithBox } from "./boxes.ts";
import type { Line } from "./lines.ts";
import { markerAt } from "./markers.ts";

/** Lines differ by this many characters and still reach the same margin. */
const RAGGED = 3;
const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN = 45;
const LONGEST_HEADING = 36;
const WIDEST_PAGE = 130;

const PAUSE = /[，、（《“〔]/;
const CANNOT_OPEN = /[，、。；：）》”〕%]/;
const STOP = /[。；：！？]/;
const TITLE_END = /(?:通知|意见|办法|方案|细则|条例|公告|文件|指南|措施|规定)$/;
const FIELD_LABEL = /^[^，。；]{2,8}：/;

/** Rejoins lines that were wrapped, whether at the margin of the page or inside a narrow column. */
export function paragraphsOf(lines: readonly Line[], text: string): Line[] {
  const reachesMargin = marginTest(lines, text);
  const paragraphs: Line[] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const open = paragraphs.at(-1);
    const joins =
      open &&
      previous &&
      (answers(open, line, text) ||
        (mayJoin(previous, line) &&
          runsOn(previous, line, text, reachesMargin(previous) || breaksOffProse(open, line, text))));
    if (joins) open.to = line.to;
    else paragraphs.push({ ...line });
  });
  return paragraphs;
}

/** A question and its answer are one statement, though they stand on two lines or in two cells. */
function answers(question: Line, next: Line, text: string): boolean {
  if (question.row !== next.row || question.to - question.from > WIDEST_COLUMN) return false;
  const [asked, answer] = [text.slice(question.from, question.to), text.slice(next.from, next.to)];
  const [opening = ""] = answer.split(/[，：]/);
  return /是否/.test(asked) ? isAnswer(opening) : hasBox(answer) && isAnswer(answer) && !asked.endsWith("。");
}

function mayJoin(line: Line, next: Line): boolean {
  if (line.heading || next.heading || line.annex !== next.annex) return false;
  if (line.cell || next.cell) return line.row === next.row && line.cell?.column === next.cell?.column;
  return next.row === undefined;
}

function runsOn(line: Line, next: Line, text: string, full: boolean): boolean {
  const last = text.charAt(line.to - 1);
  if (CANNOT_OPEN.test(text.charAt(next.from))) return true;
  if (markerAt(text, next.from, next.to)) return full && /[第、（]/.test(last);
  if (opensWithBox(text.slice(next.from, next.to))) return false;
  // What follows an unticked option must not vanish with it.
  if (opensWithBox(text.slice(line.from, line.to))) return PAUSE.test(last);
  if (full || PAUSE.test(last)) return true;
  if (STOP.test(last) || line.row !== undefined) return false;
  const length = line.to - line.from;
  return (
    length >= NARROWEST_COLUMN &&
    length <= WIDEST_COLUMN &&
    widthOf(next, text) <= widthOf(line, text) + RAGGED &&
    !TITLE_END.test(text.slice(line.from, line.to)) &&
    !FIELD_LABEL.test(text.slice(next.from, next.to))
  );
}

/** Whatever the margin, a long sentence with a comma in it does not end without a stop. */
function breaksOffProse(open: Line, next: Line, text: string): boolean {
  const ending = text.slice(Math.max(open.from, open.to - WIDEST_PAGE), open.to);
  const prose = /[。；]/.test(ending) || (ending.includes("，") && ending.length > LONGEST_HEADING);
  // A few characters after the last full stop are the start of the label, and not a line before it.
  const opensField = FIELD_LABEL.test(text.slice(next.from, next.to)) && !/。[^，。；]{1,3}$/.test(ending);
  return prose && !STOP.test(text.charAt(open.to - 1)) && !opensField;
}

/** In Chinese characters, of which a Latin letter or digit takes half. */
function widthOf({ from, to }: Line, text: string): number {
  let width = 0;
  for (let at = from; at < to; at++) width += text.charCodeAt(at) < 0x80 ? 0.5 : 1;
  return width;
}

/** Programs wrap either by width or by a count of characters, so a line is full if it is so by either measure. */
function marginTest(lines: readonly Line[], text: string): (line: Line) => boolean {
  const prose = lines.filter(({ row, heading }) => row === undefined && !heading);
  const measures = [(line: Line) => line.to - line.from, (line: Line) => widthOf(line, text)];
  const tests = measures.map((measure) => {
    const sizes = prose.map(measure).sort((a, b) => a - b);
    const margin = sizes[Math.floor(sizes.length * 0.98)] ?? 0;
    const isFull = (line: Line) => line.row === undefined && Math.abs(measure(line) - margin) <= RAGGED;
    const cutShort = prose.filter(
      (line) => isFull(line) && !STOP.test(text.charAt(line.to - 1)) && !TITLE_END.test(text.slice(line.from, line.to)),
    );
    const wrapped = margin >= NARROWEST_COLUMN && margin <= WIDEST_PAGE && cutShort.length >= prose.length / 6;
    return (line: Line) => wrapped && isFull(line);
  });
  return (line) => tests.some((test) => test(line));
}
