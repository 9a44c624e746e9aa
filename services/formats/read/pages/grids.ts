import { type Box, centreOf, distinct, heightOf, touchingGroups, union, widthOf } from "./geometry.ts";

/** A ruled table: its cells row by row, with a merged cell in its first row. */
export type Grid = Box & { rows: Box[][] };

const SLACK = 3;
const MAX_RULES = 1500;
const MAX_CELLS = 10_000;

export function findGrids(rules: readonly Box[]): Grid[] {
  const across = joinCollinear(rules.filter(isAcross));
  const down = joinCollinear(rules.filter((rule) => !isAcross(rule)).map(transpose)).map(transpose);
  // So many lines are a map or a drawing.
  if (across.length + down.length > MAX_RULES) return [];
  return touchingGroups([...across, ...down], SLACK).flatMap((group) => toGrid(group) ?? []);
}

function isAcross(rule: Box): boolean {
  return widthOf(rule) >= heightOf(rule);
}

function transpose({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

/** A table's line is usually drawn one cell at a time. The joined lines have no thickness. */
function joinCollinear(rules: Box[]): Box[] {
  let level = -Infinity;
  const levelled = rules
    .map((rule) => ({ left: rule.left, right: rule.right, y: centreOf(rule)[1] }))
    .sort((a, b) => a.y - b.y)
    .map(({ left, right, y }) => {
      if (y - level > SLACK / 2) level = y;
      return { left, right, top: level, bottom: level };
    });
  const joined: Box[] = [];
  for (const rule of levelled.sort((a, b) => a.top - b.top || a.left - b.left)) {
    const last = joined.at(-1);
    if (last?.top === rule.top && rule.left <= last.right + SLACK) last.right = Math.max(last.right, rule.right);
    else joined.push(rule);
  }
  return joined;
}

/** The outer frame counts as drawn, since tables are often open at the sides or where a page cuts them. */
function toGrid(rules: Box[]): Grid | undefined {
  const frame = union(rules);
  const down = rules.filter((rule) => !isAcross(rule));
  const xs = distinct([frame.left, frame.right, ...down.map(({ left }) => left)], 2 * SLACK);
  // An underline may touch a cell's side, but only a line that reaches from side to side divides rows.
  const across = rules.filter(
    (rule) => isAcross(rule) && xs.filter((x) => x >= rule.left - 2 * SLACK && x <= rule.right + 2 * SLACK).length > 1,
  );
  const ys = distinct([frame.top, frame.bottom, ...across.map(({ top }) => top)], 2 * SLACK);
  if (xs.length < 3 || ys.length < 2 || xs.length * ys.length > MAX_CELLS) return undefined;

  const isWall = (x: number, y: number): boolean =>
    down.some((rule) => Math.abs(rule.left - x) <= 2 * SLACK && rule.top <= y && rule.bottom >= y);
  const isFloor = (x: number, y: number): boolean =>
    across.some((rule) => Math.abs(rule.top - y) <= 2 * SLACK && rule.left <= x && rule.right >= x);

  let above: Box[] = [];
  const rows = ys.slice(1).map((bottom, index) => {
    const top = ys[index] ?? bottom;
    const walls = xs.filter((x, at) => at === 0 || at === xs.length - 1 || isWall(x, (top + bottom) / 2));
    const started: Box[] = [];
    above = walls.slice(1).map((right, at) => {
      const left = walls[at] ?? right;
      const open = above.find(
        (cell) => cell.left === left && cell.right === right && !isFloor((left + right) / 2, top),
      );
      if (open) return Object.assign(open, { bottom });
      const cell = { left, top, right, bottom };
      started.push(cell);
      return cell;
    });
    return started;
  });
  return { ...frame, rows };
}
