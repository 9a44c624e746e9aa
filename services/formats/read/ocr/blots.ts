import { type Bitmap, INK, WHITE } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";

/** Taller than any character, even in a red heading. */
const TALLEST_CHARACTER = 80 * PIXELS_PER_POINT;
/** The grey fringe of a blot goes with it. */
const FAINT = 200;
const SPECK_PIXELS = 9;

/**
 * Rubs out ink that cannot be print: specks, the black edge of a scan, the desk around a photographed sheet, frames.
 * Left in, they fill the white strips that tell one line from the next.
 */
export function eraseBlots({ width, grey }: Bitmap): void {
  const seen = new Uint8Array(grey.length);
  const members = new Int32Array(grey.length);
  const steps = [-1, 1, -width, width];
  for (let start = 0; start < grey.length; start++) {
    if (seen[start] || (grey[start] ?? WHITE) >= INK) continue;
    let [count, lowest] = [1, start];
    members[0] = start;
    seen[start] = 1;
    for (let index = 0; index < count; index++) {
      for (const step of steps) {
        const next = (members[index] ?? 0) + step;
        if (seen[next] !== 0 || (grey[next] ?? WHITE) >= FAINT) continue;
        seen[next] = 1;
        members[count++] = next;
        lowest = Math.max(lowest, next);
      }
    }
    if (count > SPECK_PIXELS && (lowest - start) / width < TALLEST_CHARACTER) continue;
    for (const at of members.subarray(0, count)) grey[at] = WHITE;
  }
}
