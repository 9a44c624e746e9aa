import { centreOf, contains } from "./geometry.ts";
import { findGrids } from "./grids.ts";
import { type Line, toLines } from "./lines.ts";
import type { Page, Run } from "./page.ts";

const DASH = "[-—–－―一~_·.]*";
const PAGE_NUMBER = new RegExp(
  `^(?:${DASH}(?:\\d{1,4}|[IVXivx]{1,5})${DASH}|第?\\d+页?[,，/]?共\\d+页|共\\d+页[,，]?第\\d+页|第${DASH}\\d+${DASH}页|\\d+/\\d+|page\\d+(?:of\\d+)?)$`,
  "i",
);
/** Shares of the page's height. Official documents set the page number well inside the usual footer. */
const [NUMBER_ZONE, HEAD_ZONE] = [0.16, 0.095];

/** Takes page numbers and repeated headers and footers off the pages, or they would cut into sentences. */
export function withoutRunningHeads(pages: readonly Page[]): { pages: Page[]; heads: string[] } {
  const margins = pages.map((page) => ({ page, lines: marginLines(page) }));
  const counts = new Map<string, number>();
  for (const { page, lines } of margins) {
    for (const key of new Set(lines.map((line) => keyOf(line, page)))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const isRepeated = (line: Line, page: Page): boolean =>
    depthOf(line, page) < HEAD_ZONE &&
    !/[。；]$/.test(line.text) &&
    (counts.get(keyOf(line, page)) ?? 0) >= Math.max(2, Math.min(3, pages.length));

  const heads = margins.flatMap(({ page, lines }) =>
    lines.filter((line) => isRepeated(line, page)).map(({ text }) => text),
  );
  const bodies = margins.map(({ page, lines }) => {
    const dropped = lines.filter((line) => isPageNumber(line, page) || isRepeated(line, page));
    const isDropped = (run: Run): boolean => dropped.some((line) => contains(line, centreOf(run)));
    return { ...page, runs: page.runs.filter((run) => !isDropped(run)) };
  });
  return { pages: bodies, heads };
}

function isPageNumber(line: Line, { ocr }: Page): boolean {
  const text = squeeze(line.text).normalize("NFKC");
  return text.length < 30 && (PAGE_NUMBER.test(text) || (ocr && /^[-—一].{0,3}[-—一]$/.test(text)));
}

function squeeze(text: string): string {
  return text.replace(/\s/g, "");
}

function depthOf(run: Run, { height }: Page): number {
  const y = centreOf(run)[1] / height;
  return Math.min(y, 1 - y);
}

/** The two outermost lines at each end, unless they lie in a table. */
function marginLines(page: Page): Line[] {
  const lines = toLines(page.runs.filter((run) => depthOf(run, page) < NUMBER_ZONE));
  const grids = lines.length > 0 ? findGrids(page.rules) : [];
  const isInTable = (line: Line): boolean => grids.some((grid) => contains(grid, centreOf(line)));
  const upper = lines.filter(({ top }) => top < page.height / 2).slice(0, 2);
  const lower = lines.filter(({ top }) => top >= page.height / 2).slice(-2);
  return [...upper, ...lower].filter((line) => !isInTable(line));
}

function keyOf(line: Line, { height }: Page): string {
  return `${line.top < height / 2} ${squeeze(line.text).replace(/(?<![件表\d])\d+/g, "#")}`;
}
