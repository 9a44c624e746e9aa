import { type Box, distinct, heightOf, median, union, widthOf } from "./geometry.ts";
import { type Line, toLine, toLines } from "./lines.ts";
import type { Run } from "./page.ts";

/** Gazettes are set in columns, between titles and tables that span the page. */

/** A stretch of the page that is read from top to bottom. `column` is given where it stands beside another. */
export type Part<Other> = { lines: Line[]; others: Other[]; column?: { left: number; right: number } };

/** In characters: the narrowest column of running text, and the narrowest gutter. */
const [NARROWEST_COLUMN, NARROWEST_GUTTER] = [9, 0.9];
const MAX_GUTTERS_TRIED = 40;

/** `others` are the tables and pictures among the text. */
export function splitColumns<Other extends Box>(
  runs: Run[],
  others: Other[],
  column?: Part<Other>["column"],
): Part<Other>[] {
  const lines = toLines(runs);
  const found = findBand(lines.flatMap(piecesOf), others);
  if (!found) return [{ lines, others, column }];

  const { gutter, band } = found;
  const part = (isIn: (box: Box) => boolean, within = column): Part<Other>[] =>
    splitColumns(runs.filter(isIn), others.filter(isIn), within);
  const sideOf = (box: Box): string => {
    const y = (box.top + box.bottom) / 2;
    if (y < band.top) return "above";
    if (y > band.bottom) return "below";
    return box.left < gutter ? "left" : "right";
  };
  const [left, right] = [
    union(runs.filter((run) => sideOf(run) === "left")),
    union(runs.filter((run) => sideOf(run) === "right")),
  ];
  return [
    ...part((box) => sideOf(box) === "above"),
    ...part((box) => sideOf(box) === "left", left),
    // A last column may hold too little to show how wide it is.
    ...part((box) => sideOf(box) === "right", {
      left: right.left,
      right: Math.max(right.right, right.left + widthOf(left)),
    }),
    ...part((box) => sideOf(box) === "below"),
  ];
}

/** A line, cut at each gap that could be a gutter. */
function piecesOf({ runs, size }: Line): Line[] {
  const pieces: Run[][] = [];
  for (const [index, run] of runs.entries()) {
    if (run.left - (runs[index - 1]?.right ?? -Infinity) >= NARROWEST_GUTTER * size) pieces.push([]);
    pieces.at(-1)?.push(run);
  }
  return pieces.map(toLine);
}

const isLong = (piece: Line): boolean => widthOf(piece) >= NARROWEST_COLUMN * piece.size;

/** The gutter that has most running text on both sides, and the stretch of the page down which it runs. */
function findBand(pieces: Line[], others: Box[]): { gutter: number; band: Box } | undefined {
  const reach = union(pieces).right;
  const ends = pieces.filter((piece) => isLong(piece) && reach - piece.right > 4 * piece.size);
  const gutters = distinct(
    ends.map(({ right, size }) => Math.round(right + size / 2)),
    0,
  );
  let best: Line[] = [];
  let found: ReturnType<typeof findBand>;
  for (const gutter of gutters.slice(0, MAX_GUTTERS_TRIED)) {
    const walls = [...pieces, ...others].filter(({ left, right }) => left < gutter && right > gutter);
    const bands = new Map<number, Line[]>();
    for (const piece of pieces) {
      const y = (piece.top + piece.bottom) / 2;
      if (walls.some(({ top, bottom }) => top <= y && bottom >= y)) continue;
      const wallsAbove = walls.filter(({ bottom }) => bottom < y).length;
      bands.set(wallsAbove, [...(bands.get(wallsAbove) ?? []), piece]);
    }
    for (const members of bands.values()) {
      const band = withoutStragglers(members, gutter);
      if (band.length > best.length && isRunningText(band, gutter))
        [best, found] = [band, { gutter, band: union(band) }];
    }
  }
  return found;
}

/** Short lines well above or below the columns, such as a heading or a signature, belong to neither. */
function withoutStragglers(pieces: Line[], gutter: number): Line[] {
  const beside = pieces.filter((piece) => isLong(piece) && piece.left > gutter);
  const core = union(beside.length > 0 ? [...beside, ...pieces.filter(isLong)] : pieces);
  for (const piece of pieces) {
    if (piece.top - core.bottom < 1.5 * heightOf(piece)) core.bottom = Math.max(core.bottom, piece.bottom);
  }
  for (const piece of pieces.toReversed()) {
    if (core.top - piece.bottom < 1.5 * heightOf(piece)) core.top = Math.min(core.top, piece.top);
  }
  return pieces.filter(({ top, bottom }) => top >= core.top && bottom <= core.bottom);
}

/** Unlike the cells of a table without rules, a column's lines fill it, and break off in the middle of sentences. */
function isRunningText(pieces: Line[], gutter: number): boolean {
  const [left, right] = [pieces.filter((piece) => piece.left < gutter), pieces.filter((piece) => piece.left >= gutter)];
  const size = median(left.map((piece) => piece.size));
  const [column, next] = [union(left), union(right)];
  const full = left.filter(
    (piece) => column.right - piece.right < 1.5 * size && widthOf(piece) > 0.55 * widthOf(column) && isLong(piece),
  );
  const hasSentences = (side: Line[]): boolean => side.some(({ text }) => /[，。；]/.test(text));
  return (
    full.length >= Math.max(left.length > 3 ? 2 : 1, 0.25 * left.length) &&
    left.length >= 2 &&
    next.left - column.right < 6 * size &&
    next.left - column.right >= (NARROWEST_GUTTER * size) / 2 &&
    full.some(({ text }) => !/[。；：]$/.test(text)) &&
    hasSentences(left) &&
    hasSentences(right) &&
    (right.some(isLong) || (full.length >= 2 && right.length <= 2))
  );
}
