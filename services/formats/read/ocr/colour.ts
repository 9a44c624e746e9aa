import { type Bitmap, WHITE } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";

const TILE = 6;
/** How far the channels of one colour may stray, with a JPEG's grain or along a gradient. */
const EVEN = 24;
/** A ground is wider than any character's stroke is long. */
const NARROWEST_GROUND = (45 * PIXELS_PER_POINT) / TILE;
/** In tiles: how far print can lie from a bare spot of its ground. */
const REACH = 8;
const LEAST_CONTRAST = 90;

/** The largest difference in any channel between two pixels, given by their offsets. */
function distance(rgba: Uint8ClampedArray, a: number, b: number): number {
  return Math.max(
    Math.abs((rgba[a] ?? 0) - (rgba[b] ?? 0)),
    Math.abs((rgba[a + 1] ?? 0) - (rgba[b + 1] ?? 0)),
    Math.abs((rgba[a + 2] ?? 0) - (rgba[b + 2] ?? 0)),
  );
}

function rangeAt(rgba: Uint8ClampedArray, at: number): [least: number, most: number] {
  const [red, green, blue] = [rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0];
  return [Math.min(red, green, blue), Math.max(red, green, blue)];
}

/** Patches of one even colour come from software. A scanner or a camera always adds some grain. */
export function hasColourFills(rgba: Uint8ClampedArray, width: number, height: number): boolean {
  let fills = 0;
  for (let y = 0; y + TILE < height; y += TILE) {
    for (let x = 0; x + TILE < width; x += TILE) {
      const at = 4 * (y * width + x);
      const [least, most] = rangeAt(rgba, at);
      if (most - least < 50) continue;
      if ([TILE, TILE * width, TILE * width + TILE].every((step) => distance(rgba, at, at + 4 * step) <= 4)) fills++;
    }
  }
  const share = (fills * TILE * TILE) / (width * height);
  // A colour that covers most of the picture is tinted paper.
  return share > 0.003 && share < 0.5;
}

/**
 * On a dark or coloured ground, such as a banner or a table's head, print is whatever differs from the ground, be it
 * lighter or darker. This redraws such parts of `bitmap` as black on white, and says whether they are more than a speck
 * and less than the paper. `isAllColoured` takes in white grounds too, for the sake of print in light colours.
 */
export function liftPrintOffColour(
  rgba: Uint8ClampedArray,
  { width, height, grey }: Bitmap,
  isAllColoured: boolean,
): boolean {
  const columns = Math.ceil(width / TILE);
  const grounds = findGrounds(rgba, width, height);
  const isDeep = grounds.map((ground) => {
    const [least, most] = rangeAt(rgba, ground);
    return Number(ground >= 0 && (most < 150 || most - least > 70));
  });
  const deep = isDeep.reduce((sum, each) => sum + each, 0) / isDeep.length;
  if (deep === 0 && !isAllColoured) return false;

  const within = (reach: number): number[] =>
    Array.from(
      { length: (2 * reach + 1) ** 2 },
      (_, at) => (Math.floor(at / (2 * reach + 1)) - reach) * columns + (at % (2 * reach + 1)) - reach,
    );
  const [around, nearby] = [within(1), within(2)];
  const paint = (tile: number, greyAt: (at: number) => number): void => {
    const [left, top] = [(tile % columns) * TILE, Math.floor(tile / columns) * TILE];
    for (let y = top; y < Math.min(height, top + TILE); y++) {
      for (let at = y * width + left; at < y * width + Math.min(width, left + TILE); at++) grey[at] = greyAt(at);
    }
  };

  const peaks = new Uint8Array(grounds.length);
  const lifted: number[] = [];
  for (const [tile, own] of grounds.entries()) {
    if (own < 0 || !(isAllColoured || around.some((step) => isDeep[tile + step]))) continue;
    // Where two grounds meet, neither is print on the other.
    const isBorder = around.some(
      (step) => (grounds[tile + step] ?? -1) >= 0 && distance(rgba, grounds[tile + step] ?? 0, own) > 2 * EVEN,
    );
    paint(tile, (at) => {
      const contrast = isBorder ? 0 : distance(rgba, 4 * at, own);
      peaks[tile] = Math.max(peaks[tile] ?? 0, contrast);
      return contrast;
    });
    lifted.push(tile);
  }
  for (const tile of lifted) {
    const full = peaks[tile]
      ? nearby.reduce((most, step) => Math.max(most, peaks[tile + step] ?? 0), LEAST_CONTRAST)
      : 1;
    paint(tile, (at) => WHITE * (1 - (grey[at] ?? 0) / full));
  }
  return deep > 0.003 && deep < 0.5;
}

/** For each tile, the offset of a pixel that has the colour of the ground there, or -1 where no ground is near. */
function findGrounds(rgba: Uint8ClampedArray, width: number, height: number): Int32Array {
  const [columns, rows] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const offsetOf = (tile: number): number => 4 * TILE * (Math.floor(tile / columns) * width + (tile % columns));
  const probes = [2, 5].flatMap((y) => [0, 2, 5].map((x) => 4 * (y * width + x))).concat(4 * 5);
  const isEven = Uint8Array.from({ length: columns * rows }, (_, tile) => {
    const at = offsetOf(tile);
    return Number(probes.every((step) => distance(rgba, at, at + step) <= EVEN));
  });
  const steps = [-1, 1, -columns, columns];
  const isBeside = (tile: number, next: number): boolean => Math.abs((tile % columns) - (next % columns)) <= 1;

  const grounds = new Int32Array(isEven.length).fill(-1);
  let front: number[] = [];
  for (let start = 0; start < isEven.length; start++) {
    if (!isEven[start]) continue;
    isEven[start] = 0;
    const members = [start];
    let [left, right] = [columns, 0];
    for (const tile of members) {
      [left, right] = [Math.min(left, tile % columns), Math.max(right, tile % columns)];
      for (const step of steps) {
        const next = tile + step;
        if (!isEven[next] || !isBeside(tile, next) || distance(rgba, offsetOf(tile), offsetOf(next)) > EVEN / 2)
          continue;
        isEven[next] = 0;
        members.push(next);
      }
    }
    // A rule, or a row of bold strokes, is long but thin.
    if (right - left < Math.min(NARROWEST_GROUND, columns / 2) || members.length < 1.8 * (right - left)) continue;
    for (const tile of members) grounds[tile] = offsetOf(tile);
    front = front.concat(members);
  }

  for (let round = 0; round < REACH; round++) {
    const reached: number[] = [];
    for (const tile of front) {
      for (const step of steps) {
        if (grounds[tile + step] !== -1 || !isBeside(tile, tile + step)) continue;
        grounds[tile + step] = grounds[tile] ?? -1;
        reached.push(tile + step);
      }
    }
    front = reached;
  }
  return grounds;
}
