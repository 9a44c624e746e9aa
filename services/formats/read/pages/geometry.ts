/** In points, from the top left corner of the page as it is read. */
export type Box = { left: number; top: number; right: number; bottom: number };
export type Point = [x: number, y: number];
export type Matrix = readonly [number, number, number, number, number, number];

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const centreOf = (box: Box): Point => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

export function contains(box: Box, [x, y]: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function touches(a: Box, b: Box, slack: number): boolean {
  return (
    a.left <= b.right + slack && b.left <= a.right + slack && a.top <= b.bottom + slack && b.top <= a.bottom + slack
  );
}

export function union(boxes: readonly Box[]): Box {
  const all = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    all.left = Math.min(all.left, left);
    all.top = Math.min(all.top, top);
    all.right = Math.max(all.right, right);
    all.bottom = Math.max(all.bottom, bottom);
  }
  return all;
}

export function boundsOf(points: readonly Point[]): Box {
  return union(points.map(([x, y]) => ({ left: x, top: y, right: x, bottom: y })));
}

export function toMatrix([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Iterable<number>): Matrix {
  return [a, b, c, d, e, f];
}

export function apply([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The matrix that applies `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d] = outer;
  const [p, q, r, s, x, y] = inner;
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, ...apply(outer, [x, y])];
}

/** Where a matrix puts a picture, which is always drawn into the square from (0, 0) to (1, 1). */
export function placeOfPicture(matrix: Matrix): Box {
  return moved(matrix, { left: 0, top: 0, right: 1, bottom: 1 });
}

/** Boxes that touch, directly or through others, end up in one group. */
export function touchingGroups<B extends Box>(boxes: readonly B[], slack: number): B[][] {
  const waiting = new Set(boxes);
  const groups: B[][] = [];
  for (const first of waiting) {
    const group = [first];
    waiting.delete(first);
    for (const member of group) {
      for (const other of waiting) {
        if (touches(member, other, slack) && waiting.delete(other)) group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The values in rising order, with those that lie within `slack` of the one before left out. */
export function distinct(values: readonly number[], slack: number): number[] {
  return values.toSorted((a, b) => a - b).filter((value, index, all) => value - (all[index - 1] ?? -Infinity) > slack);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function grown({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return { left: left - across, top: top - down, right: right + across, bottom: bottom + down };
}

/** What two boxes share. Where they lie apart, its width or height is negative. */
export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.right >= inner.right && outer.top <= inner.top && outer.bottom >= inner.bottom
  );
}

/** Where a matrix puts a box. */
export function moved(matrix: Matrix, { left, top, right, bottom }: Box): Box {
  const corners: Point[] = [
    [left, top],
    [right, top],
    [left, bottom],
    [right, bottom],
  ];
  return boundsOf(corners.map((corner) => apply(matrix, corner)));
}
