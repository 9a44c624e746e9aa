import { tickBox } from "../word/symbols.ts";
import { centreOf, heightOf, union, widthOf } from "./geometry.ts";
import type { Run } from "./page.ts";

/** `size` is that of most of its characters. `runs` go from left to right. */
export type Line = Run & { size: number; runs: Run[] };

const WIDE = /[\u2018-\u201d\u2460-\u27bf\u2e80-\uffff]/;
/** What opens a clause, after which a space was typed on purpose. */
const LABEL = /^(第[\d一二三四五六七八九十百零〇 ]+(?:[条章节编]|部分)|\d+(?:\.\d+)+\.?|\d+\.) /;
/** Radicals that look like a character, which some programs store in its place and Unicode does not map back. */
const RADICALS =
  "⺟母⺠民⻄西⻅见⻆角⻉贝⻋车⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻬齐⻮齿⻰龙⻳龟";

/** Gathers runs into lines, from top to bottom. */
export function toLines(runs: readonly Run[]): Line[] {
  const rows: { tallest: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((a, b) => centreOf(a)[1] - centreOf(b)[1])) {
    const row = rows.at(-1);
    const overlap = row ? Math.min(row.tallest.bottom, run.bottom) - Math.max(row.tallest.top, run.top) : 0;
    if (row && overlap > 0.5 * Math.min(heightOf(run), heightOf(row.tallest))) {
      row.runs.push(run);
      if (heightOf(run) > heightOf(row.tallest) && heightOf(run) < 2 * heightOf(row.tallest)) row.tallest = run;
    } else rows.push({ tallest: run, runs: [run] });
  }
  return rows.map((row) => toLine(row.runs));
}

export function toLine(unordered: readonly Run[]): Line {
  const runs = unordered
    .toSorted((a, b) => a.left - b.left)
    .filter((run, index, all) => !isOverprint(run, all[index - 1]));
  const size = heightOf(runs.reduce((most, run) => (run.text.length > most.text.length ? run : most)));
  const text = runs.map((run, index) => gapBefore(run, runs[index - 1], size) + run.text).join("");
  return { ...union(runs), text: tidy(text), size, runs };
}

/** Bold is often faked by drawing the same text again, a hair to one side. */
function isOverprint(run: Run, previous: Run | undefined): boolean {
  return run.text === previous?.text && run.left - previous.left < (0.3 * widthOf(run)) / run.text.length;
}

/** A tab stands for a gap too wide to be justification, so that `tidy` keeps it. */
function gapBefore(run: Run, previous: Run | undefined, size: number): string {
  const gap = previous ? (run.left - previous.right) / size : 0;
  if (gap > 0.85) return "\t";
  const isWestern = !WIDE.test(run.text.charAt(0)) && !WIDE.test(previous?.text.at(-1) ?? "");
  return gap > (isWestern ? 0.2 : 0.35) ? " " : "";
}

/** Chinese has no spaces, so one beside a Chinese character comes from justification or from the typesetter. */
function tidy(text: string): string {
  const spaced = text.replace(/ {2,}/g, "\t").trim();
  const label = LABEL.exec(spaced)?.[0] ?? "";
  const rest = spaced
    .slice(label.length)
    .replace(/ /g, (space, at: number, all: string) =>
      WIDE.test(all.charAt(at - 1) + all.charAt(at + 1)) ? "" : space,
    );
  return (label.replace(/ (?!$)/g, "") + rest)
    .replace(/[ \t]+/g, " ")
    .replace(/[\u2e80-\u2fdf]/g, fromRadical)
    .replace(/[\uf020-\uf0ff]/g, (code) => tickBox(code.charCodeAt(0)));
}

function fromRadical(radical: string): string {
  const at = RADICALS.indexOf(radical);
  return at < 0 ? radical.normalize("NFKC").replace("戶", "户") : RADICALS.charAt(at + 1);
}

/** Joins a wrapped line to its paragraph. Only Western words need a space between them. */
export function joinWrapped(text: string, line: string): string {
  return /[A-Za-z][,.;:]?$/.test(text.slice(-2)) && /^[A-Za-z(]/.test(line) ? `${text} ${line}` : text + line;
}
