import { type Box, centreOf, contains, grown, heightOf, widthOf } from "../pages/geometry.ts";
import { type Bitmap, crop, erase, wholeOf } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { scaled } from "./read-boxes.ts";
import type { Scan } from "./scanner.ts";

/** Less ink than one character has. */
export const BLANK_INK = 150;
/** Small or blurred print is grey. */
const FAINT = 205;
/** In characters. An emblem or a signature is shorter. */
const FEW_WORDS = 3.5;

/** Whether a box is shaped like a few words, and none of the lines that were `read`, in the same units, lies in it. */
export function isSkippedLine(box: Box, read: Box[]): boolean {
  return widthOf(box) >= FEW_WORDS * heightOf(box) && !read.some((line) => contains(box, centreOf(line)));
}

/** What a sheet holds besides the `runs` that were read in it. `boxes` are its patches of ink, in pixels. */
export function skippedIn(sheet: Bitmap, boxes: Box[], runs: Box[]): Scan["skipped"] {
  const read = runs.map((run) => scaled(run, PIXELS_PER_POINT));
  if (boxes.some((box) => isSkippedLine(box, read))) return "line";
  const rest = crop(sheet, wholeOf(sheet));
  for (const line of read) erase(rest, grown(line, PIXELS_PER_POINT));
  return rest.grey.filter((value) => value < FAINT).length >= BLANK_INK ? "marks" : undefined;
}
