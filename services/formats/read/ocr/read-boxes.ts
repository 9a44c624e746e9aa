import type { Box } from "../pages/geometry.ts";
import type { Run } from "../pages/page.ts";
import { type Bitmap, countInk, crop, widen } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { readLine } from "./percent.ts";
import type { Read, Recognised } from "./tesseract.ts";

/** Confidence, from 0 to 100: a page under SURE is a gap, and a short line under NONSENSE is taken for a smudge. */
export const [SURE, NONSENSE] = [80, 45];
export const TALLEST_LINE = 30 * PIXELS_PER_POINT;
const DOUBTFUL = 5;
const WIDENINGS = [1.2, 1.4, 1.6];

export type Line = Run & { confidence: number };
/** What the ink in one box was read as. The box is in pixels, and the lines are in points. */
export type BoxReading = { lines: Line[]; ink: number; box: Box };

export const scaled = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left * by,
  top: top * by,
  right: right * by,
  bottom: bottom * by,
});

export async function readBoxes(bitmap: Bitmap, boxes: Box[], read: Read, report: () => void): Promise<BoxReading[]> {
  const readings: BoxReading[] = [];
  for (const box of boxes) {
    const patch = crop(bitmap, box);
    const found = await readPatch(patch, read);
    const lines = found.map(({ text, confidence, top, bottom }) => {
      const place = found.length === 1 ? box : { ...box, top: box.top + top, bottom: box.top + bottom };
      return { ...scaled(place, 1 / PIXELS_PER_POINT), text, confidence };
    });
    readings.push({ lines, ink: countInk(patch), box });
    // A page of small table cells takes long enough to pass for a hang.
    if (readings.length % 50 === 0) report();
  }
  return readings;
}

/** Red headings are set in tall narrow type, which the model often reads better when it is widened. */
async function readPatch(patch: Bitmap, read: Read): Promise<Recognised[]> {
  if (patch.height < TALLEST_LINE) return readLine(patch, read);
  const lines = await read(patch, "block");
  const [only, another] = lines;
  if (!only || another || only.doubt < DOUBTFUL) return lines;
  let best = only;
  for (const factor of WIDENINGS) {
    const [widened] = await read(widen(patch, factor), "line");
    if (widened && widened.doubt < best.doubt && widened.text.length >= only.text.length - 1) best = widened;
  }
  return [best];
}

export function confidenceOf(lines: Line[]): number {
  const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
  return lines.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / Math.max(1, characters);
}
