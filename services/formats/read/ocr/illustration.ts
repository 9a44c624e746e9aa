import { type Box, encloses, grown, heightOf, intersection, median, widthOf } from "../pages/geometry.ts";
import { findGrids } from "../pages/grids.ts";
import { type Bitmap, crop, INK, inkByRow, transpose, WHITE, wholeOf } from "./bitmap.ts";
import { blotsOf, eraseBlots } from "./blots.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { type BoxReading, type Line, readBoxes, SURE, scaled, TALLEST_LINE } from "./read-boxes.ts";
import type { Scan } from "./scanner.ts";
import { skippedIn } from "./skipped.ts";
import type { Read } from "./tesseract.ts";
import { findLines } from "./text-lines.ts";

/**
 * Tenders are full of photographs, charts and screenshots. If each one that could not be read whole were a gap, every
 * review would be partial, and nobody would heed the word. So only their lines of print must be read, and the
 * rest is `skipped`, for a person to look at.
 */

/** In characters: the shortest clause, one that is missed if not read, a line of running text, and how much of that makes a passage. */
const [CLAUSE, LONG_CLAUSE, PROSE_LINE, PASSAGE] = [4.5, 9.5, 12, 100];
/** A line lower than this, such as a menu in a shot of a whole screen, is tried only if it is long, and is never missed. */
const SMALL_PRINT = 9 * PIXELS_PER_POINT;
const WIDEST_GAP = 12 * PIXELS_PER_POINT;
const LEGIBLE = SURE - 20;
const MAX_LINES = 300;

const lengthOf = (line: Box): number => widthOf(line) / heightOf(line);

export function isPassage(bitmap: Bitmap, lines: Box[]): boolean {
  const prose = lines.filter((line) => lengthOf(line) >= PROSE_LINE && isPrint(crop(bitmap, line)));
  return prose.reduce((sum, line) => sum + lengthOf(line), 0) >= PASSAGE;
}

/** The edge of a bar or a stripe is long and low too, but it runs unbroken, and a row of dots is thin and shallow. */
export function isPrint(line: Bitmap): boolean {
  const columns = inkByRow(transpose(line));
  // Blur and bold type leave a little ink between characters.
  const little = median(columns) / 3;
  const breaks = columns.filter((ink, x) => ink > little && (columns[x - 1] ?? 0) <= little).length;
  return breaks > (0.5 * line.width) / line.height && (line.height >= SMALL_PRINT || depthOf(line) > 1.15);
}

/** How many strokes lie one under another, on average. */
function depthOf(line: Bitmap): number {
  let strokes = 0;
  for (let at = line.width; at < line.grey.length; at++) {
    if ((line.grey[at] ?? WHITE) < INK && (line.grey[at - line.width] ?? WHITE) >= INK) strokes++;
  }
  return strokes / Math.max(1, inkByRow(transpose(line)).filter(Boolean).length);
}

export const isLegible = (line: Line): boolean => line.confidence >= LEGIBLE;
export const hasWords = (line: Line): boolean => isLegible(line) && /\p{Script=Han}{3}/u.test(line.text);

/** Whether a box that has the look of running text could not be read. */
export function isLostClause(bitmap: Bitmap, { box, lines }: BoxReading): boolean {
  if (lengthOf(box) < LONG_CLAUSE || heightOf(box) < SMALL_PRINT || lines.some(isLegible)) return false;
  // The labels of a toolbar stand further apart than the words of a sentence.
  if (inkByRow(transpose(crop(bitmap, box))).filter(Boolean).length < 0.68 * widthOf(box)) return false;
  // Blurred characters have lost their strokes, but are still taken for characters.
  const characters = lines.flatMap(({ text }) => text.match(/(?![一二])\p{Script=Han}/gu) ?? []);
  return characters.length > 0.5 * lengthOf(box) || depthOf(crop(bitmap, box)) > 1.6;
}

export async function readIllustration(sheet: Bitmap, rules: Box[], read: Read, report: () => void): Promise<Scan> {
  const bitmap = crop(sheet, wholeOf(sheet));
  const grids = findGrids(rules).map((grid) => scaled(grid, PIXELS_PER_POINT));
  const isClause = (box: Box): boolean => lengthOf(box) >= (heightOf(box) < SMALL_PRINT ? PROSE_LINE : CLAUSE);
  const isCell = (box: Box): boolean => heightOf(box) >= SMALL_PRINT && grids.some((grid) => encloses(grid, box));
  const loose = findLooseLines(bitmap);
  const boxes = loose.filter((box) => (isClause(box) || isCell(box)) && isPrint(crop(bitmap, box)));
  const readings = await readBoxes(bitmap, boxes.slice(0, MAX_LINES), read, report);

  const lines = readings.flatMap((each) => each.lines);
  // Labels and figures mean something only beside words.
  const runs = lines.some(hasWords) ? lines.filter(isLegible).map(({ confidence: _, ...run }) => run) : [];
  const [width, height] = [bitmap.width / PIXELS_PER_POINT, bitmap.height / PIXELS_PER_POINT];
  const page = { number: 0, width, height, runs, rules, asides: [], ocr: true };
  // Along a picture's edge lie a window's title and status bars.
  const isInside = ({ top, bottom }: Box): boolean => bottom > 0.05 * bitmap.height && top < 0.95 * bitmap.height;
  const isLacking =
    boxes.length > MAX_LINES || readings.some((each) => isInside(each.box) && isLostClause(bitmap, each));
  const scan = { page, skipped: skippedIn(sheet, loose, runs) };
  return isLacking ? { ...scan, shortfall: runs.length > 0 ? "unsure" : "unread" } : scan;
}

/** Lines of print wherever they lie, with no white strip across the picture to find them by. */
function findLooseLines(bitmap: Bitmap): Box[] {
  eraseBlots(bitmap, 1.6 * TALLEST_LINE);
  const { width, grey } = bitmap;
  const smeared = new Uint8Array(grey.length).fill(WHITE);
  for (let row = 0; row < grey.length; row += width) {
    let last = -Infinity;
    for (let at = row; at < row + width; at++) {
      if ((grey[at] ?? WHITE) >= INK) continue;
      if (at - last <= WIDEST_GAP) for (let between = last + 1; between < at; between++) smeared[between] = 0;
      smeared[at] = 0;
      last = at;
    }
  }
  return [...blotsOf({ ...bitmap, grey: smeared })]
    .filter((blot) => heightOf(blot) > 3 * PIXELS_PER_POINT)
    .flatMap((blot) => findLines(bitmap, intersection(grown(blot, 1), wholeOf(bitmap))));
}
