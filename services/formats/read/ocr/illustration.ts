import type { Canvas } from "@napi-rs/canvas";
import { type Box, heightOf, widthOf } from "../pages/geometry.ts";
import { type Bitmap, crop, inkByRow, transpose } from "./bitmap.ts";

/**
 * Tenders are full of photographs, charts and screenshots. If each one that could not be read were a gap, every
 * review would be partial, and nobody would heed the word.
 */

const TILE = 6;
/** A line of running text is this many characters long at least, and a passage has this many in such lines. */
const [PROSE_LINE, PASSAGE] = [14, 100];

export function isIllustration(canvas: Canvas, cleaned: Bitmap, lines: Box[]): boolean {
  const prose = lines.filter((line) => widthOf(line) >= PROSE_LINE * heightOf(line) && isPrint(crop(cleaned, line)));
  if (prose.reduce((sum, line) => sum + widthOf(line) / heightOf(line), 0) >= PASSAGE) return false;
  return isPhotograph(cleaned) || hasColourFills(canvas);
}

/** The edge of a bar or a stripe is long and low too, but it runs unbroken. */
function isPrint(line: Bitmap): boolean {
  const columns = inkByRow(transpose(line));
  const breaks = columns.filter((ink, x) => ink > 0 && !columns[x - 1]).length;
  return breaks > (0.5 * line.width) / line.height;
}

/** Print leaves most of a sheet white, however badly it was copied. */
function isPhotograph({ grey }: Bitmap): boolean {
  return grey.filter((value) => value < 240).length > 0.35 * grey.length;
}

/** Patches of one even colour come from software. A scanner or a camera always adds some grain. */
function hasColourFills(canvas: Canvas): boolean {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const colourAt = (x: number, y: number): number[] => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  let fills = 0;
  for (let y = 0; y + TILE < height; y += TILE) {
    for (let x = 0; x + TILE < width; x += TILE) {
      const colour = colourAt(x, y);
      if (Math.max(...colour) - Math.min(...colour) < 50) continue;
      const corners = [colourAt(x + TILE, y), colourAt(x, y + TILE), colourAt(x + TILE, y + TILE)];
      if (corners.every((corner) => corner.every((value, channel) => Math.abs(value - (colour[channel] ?? 0)) <= 4)))
        fills++;
    }
  }
  const share = (fills * TILE * TILE) / (width * height);
  // A colour that covers most of the picture is tinted paper.
  return share > 0.003 && share < 0.5;
}
