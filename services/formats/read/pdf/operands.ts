import type { Colour, Subpath } from "../pages/drawing.ts";
import { apply, type Matrix } from "../pages/geometry.ts";

/** pdf.js packs a path as codes, each followed by its coordinates: move, line, two kinds of curve, close. */
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const COORDINATES = [2, 2, 6, 4, 0];

export function colourOf(hex: string): Colour {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

export function subpathsOf(path: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  for (let at = 0; at < path.length; at += 1 + (COORDINATES[path[at] ?? CLOSE] ?? 0)) {
    const code = path[at] ?? CLOSE;
    if (code === MOVE) subpaths.push({ points: [], isCurved: false });
    const open = subpaths.at(-1);
    if (!open) continue;
    if (code === CLOSE) open.points.push(...open.points.slice(0, 1));
    else if (code !== MOVE && code !== LINE) open.isCurved = true;
    for (let next = at + 1; next < at + (COORDINATES[code] ?? 0); next += 2) {
      open.points.push(apply(matrix, [path[next] ?? 0, path[next + 1] ?? 0]));
    }
  }
  return subpaths.filter(({ points }) => points.length > 1);
}
