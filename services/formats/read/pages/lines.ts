import { centreOf, heightOf, union } from "./geometry.ts";
import type { Run } from "./page.ts";

/** `size` is that of most of its characters. `runs` go from left to right. */
export type Line = Run & { size: number; runs: Run[] };

const WIDE = /[\u2018-\u201d\u2460-\u27bf\u2e80-\uffff]/;
/** What opens a clause, after which a space was typed on purpose. */
const LABEL = /^(第[\d一二三四五六七八九十百零〇 ]+(?:[条章节编]|部分)|\d+(?:\.\d+)+\.?|\d+\.) /;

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
  const runs = unordered.toSorted((a, b) => a.left - b.left);
  const size = heightOf(runs.reduce((most, run) => (run.text.length > most.text.length ? run : most)));
  const text = runs.map((run, index) => gapBefore(run, runs[index - 1], size) + run.text).join("");
  return { ...union(runs), text: tidy(text), size, runs, ocr: runs.some(({ ocr }) => ocr) };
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
  return (label.replace(/ (?!$)/g, "") + rest).replace(/[ \t]+/g, " ");
}

/** Joins a wrapped line to its paragraph. Only Western words need a space between them. */
export function joinWrapped(text: string, line: string): string {
  return /[A-Za-z][,.;:]?$/.test(text.slice(-2)) && /^[A-Za-z(]/.test(line) ? `${text} ${line}` : text + line;
}
