import { type Box, heightOf, widthOf } from "../pages/geometry.ts";
import { type Bitmap, erase, transpose, WHITE } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";

/** Longer than any stroke of a character, even in a red heading. */
const [SHORTEST_ACROSS, SHORTEST_DOWN] = [60 * PIXELS_PER_POINT, 18 * PIXELS_PER_POINT];
const THICKEST = 4 * PIXELS_PER_POINT;
const FAINT = 215;

/** Finds the ruled lines of a page, in pixels, and rubs them out, since the recogniser takes them for characters. */
export function liftRules(bitmap: Bitmap): Box[] {
  const across = findAcross(bitmap, SHORTEST_ACROSS);
  const meets = (y: number, { left, right }: Box): boolean =>
    across.some(
      (rule) =>
        y > rule.top - THICKEST &&
        y < rule.bottom + THICKEST &&
        left > rule.left - THICKEST &&
        right < rule.right + THICKEST,
    );
  const down = findAcross(transpose(bitmap), SHORTEST_DOWN)
    .map(({ left, top, right, bottom }) => ({ left: top, top: left, right: bottom, bottom: right }))
    .filter((rule) => (meets(rule.top, rule) && meets(rule.bottom, rule)) || heightOf(rule) > SHORTEST_ACROSS * 1.5);
  const rules = [...across, ...down];
  for (const { left, top, right, bottom } of rules)
    erase(bitmap, { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 });
  return rules;
}

function findAcross({ width, height, grey }: Bitmap, shortest: number): Box[] {
  const found: Box[] = [];
  let open: Box[] = [];
  for (let y = 0; y < height; y++) {
    open = open.filter(({ bottom }) => bottom >= y);
    let start = 0;
    for (let x = 0; x <= width; x++) {
      // A scanned line wavers, so ink in the next row keeps it going.
      if (x < width && Math.min(grey[y * width + x] ?? WHITE, grey[(y + 1) * width + x] ?? WHITE) < FAINT) continue;
      if (x - start >= shortest) {
        const [left, right] = [start, x];
        const rule = open.find((each) => each.left < right && each.right > left);
        if (rule)
          Object.assign(rule, { left: Math.min(rule.left, left), right: Math.max(rule.right, right), bottom: y + 1 });
        else {
          const fresh = { left, top: y, right, bottom: y + 1 };
          open.push(fresh);
          found.push(fresh);
        }
      }
      start = x + 1;
    }
  }
  return found.filter((rule) => heightOf(rule) <= THICKEST + widthOf(rule) / 200);
}
