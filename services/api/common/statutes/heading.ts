/** What the lines before a statute's first article say of it. */
import { fold } from "#engine/text/fold.ts";

const HEAD_LINES = 40;
const LONGEST_LINE = 300;
const TITLE_LINES = 3;

const TITLE = /^.{2,100}(?:法|法典|条例|规定|规则|细则|决定|通知|意见|指南|指引)(?:（[^）]{2,12}）)?$/;
/** The order that promulgates a text, its number, date and signature, and the trail above a web page. */
const FURNITURE = /[。：，>|]|\d月|(?:[令号日]|文件)）?$|^(?:总理|主席|部长|局长|主任|首页|目录)/;
const ORDER = /([\p{Script=Han}]{2,24}令)（?(第[\d一二三四五六七八九十百零]+号)/u;
const NUMBER = /^（?(\p{Script=Han}{1,12})[〔（](\d{4})[〕）]第?(\d{1,4})号/u;

export function headingOf(preamble: readonly string[]): { title?: string; number?: string } {
  const lines = preamble.slice(0, HEAD_LINES).map((line) => fold(line.slice(0, LONGEST_LINE)).text);
  return { title: titleIn(lines), number: numberIn(lines) };
}

/** A title may be set on several lines, and the longest reading is the right one: 公平竞争审查条例 / 实施办法. */
function titleIn(lines: readonly string[]): string | undefined {
  const titles = lines.flatMap((_, from) => {
    const run = lines.slice(from, from + TITLE_LINES);
    const readings = run.map((_, last) => run.slice(0, last + 1));
    const longest = readings.findLast(
      (reading) =>
        !reading.some((line) => FURNITURE.test(line)) &&
        new Set(reading).size === reading.length &&
        TITLE.test(reading.join("")),
    );
    return longest?.join("") ?? [];
  });
  return titles[0];
}

function numberIn(lines: readonly string[]): string | undefined {
  for (const [index, line] of lines.entries()) {
    const number = NUMBER.exec(line);
    if (number) return `${number[1]}〔${number[2]}〕${number[3]}号`;
    const order = ORDER.exec(`${line.replace(/\d+日/g, " ")}${line.endsWith("令") ? lines[index + 1] : ""}`);
    if (order) return `${order[1]}${order[2]}`;
  }
  return undefined;
}
