import type { Content } from "../content.ts";
import { splitColumns } from "./columns.ts";
import { areaOf, type Box, centreOf, contains, grown, heightOf, median, union, widthOf } from "./geometry.ts";
import { findGrids, type Grid } from "./grids.ts";
import { type Line, toLines } from "./lines.ts";
import type { Page, Run } from "./page.ts";

/** A page's lines and tables in reading order. */

/** `column` is the stretch of the page or the cell that the line could have filled. */
export type FlowLine = Line & {
  kind: "line";
  column: { left: number; right: number };
  inCell: boolean;
  page: number;
  ocr: boolean;
};
/** `left` is measured from the table's own left side, which facing pages shift. */
export type FlowCell = { left: number; flow: Flow };
export type FlowTable = { kind: "table"; top: number; width: number; rows: FlowCell[][] };
export type Flow = (FlowLine | FlowTable | { kind: "aside"; top: number; content: Content })[];

type Placed = Box & { item: Flow[number] };

const CELL_PADDING = 4;

export function flowOf(page: Page): Flow {
  function place(lines: Line[], column: FlowLine["column"], inCell: boolean): FlowLine[] {
    return lines.map((line) => ({
      ...line,
      kind: "line",
      column,
      inCell,
      page: page.number,
      ocr: page.ocr || Boolean(line.ocr),
    }));
  }

  function arrange(runs: Run[], grids: Grid[], cell?: Box): Flow {
    let [free, nested] = [runs, grids];
    const others: Placed[] = cell
      ? []
      : page.asides.map(({ content, ...box }) => ({ ...box, item: { kind: "aside", top: box.top, content } }));
    for (let [grid] = nested; grid; [grid] = nested) {
      const frame = grid;
      const isInside = (box: Box): boolean => contains(frame, centreOf(box));
      const inner = nested.slice(1).filter(isInside);
      others.push({ ...frame, item: toTable(frame, free.filter(isInside), inner) });
      free = free.filter((run) => !isInside(run));
      nested = nested.slice(1).filter((each) => !isInside(each));
    }

    const parts = cell
      ? [{ lines: toLines(free), others, column: grown(cell, -CELL_PADDING) }]
      : splitColumns(free, others);
    const margins = textColumn(
      parts.flatMap((part) => (part.column ? [] : part.lines)),
      page,
    );
    return parts.flatMap((part) =>
      [...place(part.lines, part.column ?? margins, Boolean(cell)), ...part.others.map(({ item }) => item)].sort(
        (a, b) => a.top - b.top,
      ),
    );
  }

  function toTable(grid: Grid, runs: Run[], inner: Grid[]): FlowTable {
    const cells = grid.rows.flat();
    const held = new Map(cells.map((cell): [Box, Run[]] => [cell, []]));
    for (const run of runs.flatMap((each) => splitAtWalls(each, cells))) held.get(nearest(cells, run))?.push(run);
    const rows = grid.rows.map((row) =>
      row.map((cell) => ({
        left: cell.left - grid.left,
        flow: arrange(
          held.get(cell) ?? [],
          inner.filter((each) => contains(cell, centreOf(each))),
          cell,
        ),
      })),
    );
    return { kind: "table", top: grid.top, width: widthOf(grid), rows };
  }

  return arrange(
    page.runs,
    findGrids(page.rules).sort((a, b) => areaOf(b) - areaOf(a)),
  );
}

function nearest(cells: Box[], run: Run): Box {
  const [x, y] = centreOf(run);
  const distance = (cell: Box): number => Math.max(cell.left - x, x - cell.right, cell.top - y, y - cell.bottom);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

/** Where cells have little padding, the text of two of them can arrive as one run, with a space between. */
function splitAtWalls(run: Run, cells: Box[]): Run[] {
  const y = centreOf(run)[1];
  const margin = heightOf(run) / 2;
  const isCrossed = (cell: Box): boolean =>
    cell.top <= y && cell.bottom >= y && cell.left > run.left + margin && cell.left < run.right - margin;
  if (!run.text.includes(" ") || !cells.some(isCrossed)) return [run];
  const units = (text: string): number => text.length + text.replace(/[ -~]/g, "").length;
  const x = (index: number): number => run.left + (widthOf(run) * units(run.text.slice(0, index))) / units(run.text);
  return [...run.text.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    ...run,
    text,
    left: x(index),
    right: x(index + text.length),
  }));
}

/** Wrapped lines show where the right margin is. On a page without any, it is taken to mirror the left one. */
function textColumn(lines: Line[], { width }: Page): FlowLine["column"] {
  const { left, right } = union(lines);
  const size = median(lines.map((line) => line.size));
  const long = lines.filter((line) => line.right > 0.7 * width && widthOf(line) > 0.45 * width);
  const rights = long.map((line) => line.right).sort((a, b) => b - a);
  const agreed = rights.find(
    (edge, index) => edge - (rights[index + Math.max(1, rights.length >> 2)] ?? -Infinity) < size,
  );
  if (agreed === undefined) return { left, right: Math.max(right, Math.min(width - left, 0.86 * width)) };
  return { left: union(long).left, right: agreed };
}
