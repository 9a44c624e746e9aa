import type { FlowLine } from "./flow.ts";
import { centreOf, widthOf } from "./geometry.ts";

/** Whether a line goes on with the paragraph above it, judged by where both lie and how they end and begin. */

const NUMERAL = "[一二三四五六七八九十百零〇]+";
const OPENER = new RegExp(
  `^[★▲*#]? ?(?:第(?:${NUMERAL}|\\d+)(?:[章节编]|部分|条(?![第的规所、，和至]))|${NUMERAL}、|[（(] ?(?:${NUMERAL}|\\d{1,2}) ?[）)]` +
    "|\\d{1,2}[、）)]|\\d{1,2}[.．](?!\\d)|\\d{1,2}(?:\\.\\d{1,2})+(?![\\d.]* ?[%％万亿元倍分米个年吨a-zA-Z])|[①-⒛•●■◆□☑★▲]|附件 ?\\d*(?:[：:]|$))",
);
const ENDS_SENTENCE = /[。；;：:！？!?][”’）)]?$/;
const CANNOT_OPEN = /^[，。、；：！？）》”’,;)]/;
const DATE = /^[\d〇一二三四五六七八九]{4}年.{1,2}月.{1,3}日$/;
const CONTENTS_ENTRY = /[.…·]{4} ?\d+$/;

/** Whether the line reaches its column's end, or falls short only by what could not be split off `next`. */
export function isFull(line: FlowLine, next: string): boolean {
  const [, opening = "", word = "", closing = ""] =
    /^([（《“〔(]*)([!-~]{1,40}|.?)([，。、；：）》”〕]*)/.exec(next) ?? [];
  const unbreakable = opening.length + Math.max(1, 0.55 * word.length) + closing.length;
  return line.column.right - line.right < (unbreakable + (endsSentence(line) ? 0.4 : 1.2)) * line.size;
}

export function endsSentence(line: FlowLine): boolean {
  return ENDS_SENTENCE.test(line.text.slice(-2));
}

export function isCentred(line: FlowLine): boolean {
  const { left, right } = line.column;
  return Math.abs(centreOf(line)[0] - (left + right) / 2) < 1.2 * line.size;
}

/** `first` and `last` are the paragraph's lines so far. `bodySize` is the size of the document's ordinary text. */
export function continues(first: FlowLine, last: FlowLine, next: FlowLine, bodySize: number): boolean {
  const { size } = last;
  const isBelow = next.page === last.page && next.top > last.top;
  if (isBelow && next.bottom - last.bottom > 3.4 * size) return false;
  if (CANNOT_OPEN.test(next.text)) return true;
  if (
    Math.abs(next.size - size) > (last.ocr || next.ocr ? 0.3 : 0.2) * size ||
    CONTENTS_ENTRY.test(last.text.slice(-12))
  )
    return false;

  const opens = OPENER.test(next.text);
  const isTitle = !last.inCell && size > 1.15 * bodySize && isCentred(last) && isCentred(next);
  if (isTitle) return isBelow && !opens && !endsSentence(last) && !OPENER.test(first.text);
  if (!isFull(last, next.text)) return false;
  // A date or a signature set against the right margin is not a full line.
  if (!last.inCell && widthOf(last) < 0.5 * (last.column.right - last.column.left)) return false;

  if (hasColumns(last) && hasColumns(next)) return false;

  const indent = (line: FlowLine): number => (line.left - line.column.left) / size;
  if (DATE.test(next.text) && indent(next) > 4) return false;
  const isOutdented = indent(first) - indent(next) > 0.9;
  if (endsSentence(last)) {
    const isHanging =
      first !== last && indent(last) - indent(first) > 0.9 && Math.abs(indent(next) - indent(last)) < 0.5;
    return !opens && (isOutdented || isHanging);
  }
  if (opens)
    return (
      isOutdented && (first === last || Math.abs(indent(next) - indent(last)) < 0.5) && !HEADING_NUMBER.test(next.text)
    );
  if (last.inCell) return true;
  const stepsIn = indent(next) - indent(last);
  return first === last
    ? stepsIn < 8 && !(indent(first) > 1.5 && Math.abs(stepsIn) < 0.5 && isField(next))
    : stepsIn < 1.2;
}

/** A wrapped line may happen to begin with a reference to an item, but not with a heading's number. */
const HEADING_NUMBER = new RegExp(`^(?:${NUMERAL}、|第\\S{1,6} )`);

/** A row of a table without rules, or of a list of names and posts. */
function hasColumns({ runs, size }: FlowLine): boolean {
  return runs.some((run, index) => run.left - (runs[index - 1]?.right ?? run.left) > 1.9 * size);
}

/** Such as 联系人：, in a run of lines that are all indented alike. */
function isField({ text }: FlowLine): boolean {
  return /^[^，。；：]{2,8}：/.test(text);
}
