import { areaOf, type Box, heightOf, median, widthOf } from "../pages/geometry.ts";
import { type Bitmap, countInk, crop, erase, inkByRow, transpose, WHITE, wholeOf } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";

/**
 * Cuts a level page into lines along its white strips. The recogniser's own page analysis silently skips what it
 * takes for a picture; this way every patch of ink is either read or known not to be.
 */

const SMALLEST_TYPE = 4 * PIXELS_PER_POINT;
const FAINT = 205;
const MAX_CUTS = 4;

type Span = [start: number, end: number];

/** Stretches of a profile that hold ink, bridging gaps of up to `gap`. */
function spans(profile: number[], floor: number, gap: number): Span[] {
  const found: Span[] = [];
  for (const [at, ink] of profile.entries()) {
    if (ink <= floor) continue;
    const last = found.at(-1);
    if (last && at - last[1] <= gap) last[1] = at + 1;
    else found.push([at, at + 1]);
  }
  return found;
}

export function findLines(page: Bitmap, region: Box, cuts = 0): Box[] {
  const profile = inkByRow(crop(page, region));
  // Specks and the shadow of a page's edge leave a little ink in every row.
  const floor = Math.min(12, 0.04 * median(profile.filter((ink) => ink > 12)));
  const bands = joinStrokes(spans(profile, floor, 1));
  const size = median(bands.map(([top, bottom]) => bottom - top));

  return bands.flatMap(([top, bottom]) => {
    const band = { ...region, top: region.top + top - 2, bottom: region.top + bottom + 2 };
    if (bottom - top < SMALLEST_TYPE) return [];
    const columns = inkByRow(transpose(crop(page, band)));
    const gap =
      1.6 * Math.min(bottom - top, bottom - top > 3 * size || bands.length === 1 ? 14 * PIXELS_PER_POINT : Infinity);
    const pieces = spans(columns, 0, gap)
      .filter(([left, right]) => columns.slice(left, right).reduce((sum, ink) => sum + ink, 0) > 3 * SMALLEST_TYPE)
      .map(([left, right]) => ({ ...band, left: region.left + left, right: region.left + right }));
    // Side by side, columns or a stamp can hide the white strips between each other's lines.
    const isSplit = pieces.length > 1 && cuts < MAX_CUTS;
    return pieces
      .flatMap((piece) => (isSplit ? findLines(page, piece, cuts + 1) : [piece]))
      .filter((box) => widthOf(box) > 2 && heightOf(box) > 0);
  });
}

/** Whether a patch has the shape of a line of running text. */
export function isLong(box: Box): boolean {
  return widthOf(box) >= 12 * heightOf(box);
}

/**
 * Pale or blurred lines among dark ones. Only long, solid ones count, since the back of the sheet shows through in
 * patches of the same grey.
 */
export function findFaintLines(page: Bitmap, known: Box[]): Box[] {
  const rest = { ...page, grey: page.grey.map((value) => (value < FAINT ? 0 : WHITE)) };
  for (const { left, top, right, bottom } of known)
    erase(rest, { left: left - 6, top: top - 6, right: right + 6, bottom: bottom + 6 });
  return findLines(rest, wholeOf(rest)).filter(
    (box) => isLong(box) && heightOf(box) > 2 * SMALLEST_TYPE && countInk(crop(rest, box)) > 0.12 * areaOf(box),
  );
}

/** In a short line such as 二、, white runs right through the characters. */
function joinStrokes(bands: Span[]): Span[] {
  const size = Math.max(10 * PIXELS_PER_POINT, median(bands.map(([top, bottom]) => bottom - top)));
  const joined: Span[] = [];
  for (const [top, bottom] of bands) {
    const last = joined.at(-1);
    if (last && bottom - last[0] <= 1.15 * size) last[1] = bottom;
    else joined.push([top, bottom]);
  }
  return joined;
}
