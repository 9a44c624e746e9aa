import { type Box, heightOf } from "../pages/geometry.ts";
import { type Bitmap, INK, WHITE } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";

/** Taller than any character, even in a red heading. */
const TALLEST_CHARACTER = 80 * PIXELS_PER_POINT;
/** The grey fringe of a blot goes with it. */
const FAINT = 200;
const SPECK_PIXELS = 9;

/** `pixels` holds their offsets, and only until the next blot is found. */
export type Blot = Box & { pixels: Int32Array };

/** Each patch of connected ink, with all around it that is darker than `fringe`. */
export function* blotsOf({ width, grey }: Bitmap, fringe = INK): Generator<Blot> {
  const seen = new Uint8Array(grey.length);
  const members = new Int32Array(grey.length);
  for (let start = 0; start < grey.length; start++) {
    if (seen[start] || (grey[start] ?? WHITE) >= INK) continue;
    let [count, left, right, first, last] = [0, width, 0, start, start];
    const add = (at: number): void => {
      if (seen[at] !== 0 || (grey[at] ?? WHITE) >= fringe) return;
      seen[at] = 1;
      members[count++] = at;
    };
    add(start);
    for (let index = 0; index < count; index++) {
      const at = members[index] ?? 0;
      const x = at % width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      first = Math.min(first, at);
      last = Math.max(last, at);
      if (x > 0) add(at - 1);
      if (x < width - 1) add(at + 1);
      add(at - width);
      add(at + width);
    }
    yield {
      left,
      top: Math.floor(first / width),
      right,
      bottom: Math.floor(last / width) + 1,
      pixels: members.subarray(0, count),
    };
  }
}

/**
 * Rubs out ink that cannot be print: specks, the black edge of a scan, the desk around a photographed sheet, frames.
 * Left in, they fill the white strips that tell one line from the next.
 */
export function eraseBlots(bitmap: Bitmap, tallest = TALLEST_CHARACTER): void {
  for (const blot of blotsOf(bitmap, FAINT)) {
    if (blot.pixels.length > SPECK_PIXELS && heightOf(blot) <= tallest) continue;
    for (const at of blot.pixels) bitmap.grey[at] = WHITE;
  }
}
