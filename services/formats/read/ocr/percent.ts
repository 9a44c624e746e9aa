import { type Box, centreOf, heightOf, union, widthOf } from "../pages/geometry.ts";
import { type Bitmap, INK, inkByRow, transpose, WHITE } from "./bitmap.ts";
import { blotsOf } from "./blots.ts";
import type { Read, Recognised } from "./tesseract.ts";

/**
 * The model reads a percent sign as 96, 9% or %6 about every other time, and is as sure of that as of the rest. So the
 * sign is found by its shape, two rings with a straight stroke between them, and the line is read again with a
 * character in its place that is easy to draw and to read, and that follows no figure in real text.
 */

/** Greys to look for the rings' holes at, since blur fills a small one and a thin ring breaks. */
const LEVELS = [INK, 215, 80, 245];
const SLASH_INK = 205;
/** 田, and what it is misread as. */
const STAND_IN = /(?<=\d)[田昌围国甲]/g;

export async function readLine(line: Bitmap, read: Read): Promise<Recognised[]> {
  const whole = await read(line, "line");
  const [first] = whole;
  if (!first || !/\d/.test(first.text)) return whole;

  const readWith = async (signs: Box[]): Promise<Recognised | undefined> => {
    const [again] = signs.length > 0 ? await read(withStandIns(line, signs), "line") : [];
    return again?.text.match(STAND_IN)?.length === signs.length ? again : undefined;
  };
  const signs = findPercentSigns(line);
  let again = await readWith(signs);
  if (!again && signs.length > 1) {
    // A few characters, such as 确, have the shape too, but they follow no figure.
    const confirmed: Box[] = [];
    for (const sign of signs) if (await readWith([sign])) confirmed.push(sign);
    again = await readWith(confirmed);
  }
  if (!again) return whole;
  const text = again.text.replace(STAND_IN, "%");
  return figuresOf(text) === figuresOf(first.text) ? whole : [{ ...again, text }];
}

function figuresOf(text: string): string {
  return text.replace(/[^!-~]+/g, " ").trim();
}

/** The line with a 田 in place of each sign. */
function withStandIns(line: Bitmap, signs: Box[]): Bitmap {
  const { top, bottom } = union(signs);
  const side = bottom - top + 4;
  const [pad, stroke] = [Math.ceil(side / 5), Math.max(2, Math.round(side / 12))];
  const width = line.width + signs.reduce((sum, sign) => sum + side + 2 * pad - widthOf(sign), 0);
  const grey = new Uint8Array(width * line.height).fill(WHITE);
  const isStroke = (at: number): boolean => at < stroke || at >= side - stroke || Math.abs(2 * at + 1 - side) <= stroke;
  for (let y = 0; y < line.height; y++) {
    const row = line.grey.subarray(y * line.width, (y + 1) * line.width);
    const down = y - top + 2;
    let [from, to] = [0, y * width];
    for (const { left, right } of signs) {
      grey.set(row.subarray(from, left), to);
      to += left - from + pad;
      for (let x = 0; x < side && down >= 0 && down < side; x++) if (isStroke(x) || isStroke(down)) grey[to + x] = 0;
      [from, to] = [right, to + side + pad];
    }
    grey.set(row.subarray(from), to);
  }
  return { width, height: line.height, grey };
}

/** From left to right. */
function findPercentSigns(line: Bitmap): Box[] {
  const columns = inkByRow(transpose(line));
  const holes = LEVELS.flatMap((level) => holesOf(line, level));
  const signs: Box[] = [];
  for (const upper of holes) {
    for (const lower of holes) {
      const both = union([upper, lower]);
      if (signs.some(({ left, right }) => left < both.right && right > both.left) || !isPercent(line, upper, lower))
        continue;
      // The sign ends where the ink is thinnest beside its rings.
      const edge = (start: number, step: number): number => {
        const xs = Array.from({ length: Math.ceil(0.3 * heightOf(both)) }, (_, at) => start + step * (at + 2));
        return xs.reduce((best, x) => ((columns[x] ?? 0) < (columns[best] ?? 0) ? x : best));
      };
      signs.push({
        ...both,
        left: Math.max(0, edge(both.left, -1)),
        right: Math.min(line.width, edge(both.right, 1) + 1),
      });
    }
  }
  return signs.sort((a, b) => a.left - b.left);
}

function holesOf(line: Bitmap, level: number): Box[] {
  const paper = { ...line, grey: line.grey.map((value) => (value >= level ? 0 : WHITE)) };
  return [...blotsOf(paper)].filter(
    (hole) =>
      hole.left > 0 &&
      hole.top > 0 &&
      hole.right < line.width &&
      hole.bottom < line.height &&
      heightOf(hole) >= Math.max(3, 0.9 * widthOf(hole)),
  );
}

function isPercent({ width, grey }: Bitmap, upper: Box, lower: Box): boolean {
  const both = union([upper, lower]);
  const [height, [x, y]] = [heightOf(both), centreOf(both)];
  const isPlaced =
    lower.left >= upper.right &&
    widthOf(both) < 1.4 * height &&
    lower.top - upper.bottom > -0.15 * height &&
    Math.min(heightOf(upper), heightOf(lower)) > 0.22 * height &&
    Math.abs(heightOf(upper) - heightOf(lower)) < 0.15 * height;
  if (!isPlaced) return false;

  const isInked = (shift: number, slope: number): boolean => {
    for (let row = both.top + 1; row < both.bottom - 1; row++) {
      if ((grey[row * width + Math.round(x + shift + slope * (y - row))] ?? WHITE) >= SLASH_INK) return false;
    }
    return true;
  };
  const slopes = Array.from({ length: 16 }, (_, at) => 0.35 + 0.04 * at);
  return [-2, -1.5, -1, -0.5, 0, 0.5, 1].some((shift) => slopes.some((slope) => isInked(shift, slope)));
}
