import type { Canvas } from "@napi-rs/canvas";
import { type Box, centreOf, heightOf, touchingGroups, union, widthOf } from "../pages/geometry.ts";
import { type Bitmap, WHITE } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { hasColourFills, liftPrintOffColour } from "./colour.ts";

const SEAL_TILE = 16;
/** Official seals are 38 to 50 mm across. The range allows for photographs and for seals that overlap. */
const [SMALLEST_SEAL, LARGEST_SEAL] = [75 * PIXELS_PER_POINT, 220 * PIXELS_PER_POINT];
const MAX_RED_TILES = 5000;
const PAPER_TILE = 48;

/**
 * Dark print on even white paper: without red seals, shadows, tint, or the back of the sheet showing through.
 * `isPictorial` says that it was a photograph, or had the flat colours of a chart or a screenshot.
 */
export function clean(canvas: Canvas): { bitmap: Bitmap; isPhoto: boolean; isPictorial: boolean } {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) {
    grey[at] = ((data[4 * at] ?? 0) + 5 * (data[4 * at + 1] ?? 0) + 2 * (data[4 * at + 2] ?? 0)) >> 3;
  }
  // Through a red filter a seal vanishes and the print under it stays. So would a red heading, hence only there.
  for (const { left, top, right, bottom } of findSeals(data, width, height)) {
    for (let y = top; y < Math.min(height, bottom); y++) {
      for (let at = y * width + left; at < y * width + Math.min(width, right); at++) {
        const red = data[4 * at] ?? 0;
        grey[at] = Math.min(WHITE, red + Math.max(0, red - (data[4 * at + 1] ?? 0)));
      }
    }
  }
  const flat = flatten({ width, height, grey });
  const isPhoto = isPhotograph(flat);
  const hasFills = hasColourFills(data, width, height);
  const isColoured = liftPrintOffColour(data, flat, hasFills);
  return { bitmap: stretch(flat), isPhoto, isPictorial: isPhoto || hasFills || isColoured };
}

/** What is nearly white, or else nearly black, as ink. A caption over a photograph is one or the other. */
export function extremesOf(canvas: Canvas, isWhite: boolean): Bitmap {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++) {
    const [red, green] = [data[4 * at] ?? 0, data[4 * at + 1] ?? 0];
    // Without blue, yellow counts as white.
    const short = isWhite ? WHITE - Math.min(red, green) : Math.max(red, green, data[4 * at + 2] ?? 0);
    grey[at] = Math.min(WHITE, 3 * short);
  }
  return { width, height, grey };
}

/** Print leaves most of a sheet white, however badly it was copied. */
function isPhotograph({ grey }: Bitmap): boolean {
  let marked = 0;
  for (let at = 0; at < grey.length; at += 3) if ((grey[at] ?? WHITE) < 200) marked += 3;
  return marked > 0.35 * grey.length;
}

function findSeals(rgba: Uint8ClampedArray, width: number, height: number): Box[] {
  const tiles = new Map<number, Box>();
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const at = 4 * (y * width + x);
      if ((rgba[at] ?? 0) - Math.max(rgba[at + 1] ?? 0, rgba[at + 2] ?? 0) < 45) continue;
      const [left, top] = [x - (x % SEAL_TILE), y - (y % SEAL_TILE)];
      if (!tiles.has(top * width + left))
        tiles.set(top * width + left, { left, top, right: left + SEAL_TILE, bottom: top + SEAL_TILE });
    }
  }
  if (tiles.size > MAX_RED_TILES) return [];
  return touchingGroups([...tiles.values()], 0)
    .filter(isSeal)
    .map(union);
}

/** A block of red print may be of the same size, but it fills its corners. */
function isSeal(tiles: Box[]): boolean {
  const box = union(tiles);
  const [width, height] = [widthOf(box), heightOf(box)];
  if (Math.min(width, height) < SMALLEST_SEAL || Math.max(width, height) > LARGEST_SEAL) return false;
  const [x, y] = centreOf(box);
  const inCorners = tiles.map(centreOf).filter(([u, v]) => Math.hypot((u - x) / width, (v - y) / height) > 0.55);
  return inCorners.length < 0.03 * tiles.length;
}

/** Divides each pixel by the brightness of the paper around it. */
function flatten({ width, height, grey }: Bitmap): Bitmap {
  const [columns, rows] = [Math.ceil(width / PAPER_TILE), Math.ceil(height / PAPER_TILE)];
  const brightest = new Uint8Array(columns * rows).fill(60);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = Math.floor(y / PAPER_TILE) * columns + Math.floor(x / PAPER_TILE);
      brightest[tile] = Math.max(brightest[tile] ?? 0, grey[y * width + x] ?? 0);
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const paper = brightest[Math.floor(y / PAPER_TILE) * columns + Math.floor(x / PAPER_TILE)] ?? WHITE;
      grey[y * width + x] = ((grey[y * width + x] ?? 0) * WHITE) / paper;
    }
  }
  return { width, height, grey };
}

/** Makes the print black and all that is much fainter white, however pale the copy. */
function stretch({ width, height, grey }: Bitmap): Bitmap {
  const counts = new Uint32Array(256);
  for (const value of grey) counts[value] = (counts[value] ?? 0) + 1;
  const marked = counts.subarray(0, 190).reduce((sum, count) => sum + count, 0);
  let black = 0;
  for (let seen = counts[0] ?? 0; seen < marked / 5; seen += counts[black] ?? 0) black++;
  const white = black + 0.82 * (WHITE - black);
  const levels = Uint8ClampedArray.from(counts, (_, value) => ((value - black) * WHITE) / (white - black));
  return { width, height, grey: grey.map((value) => levels[value] ?? WHITE) };
}
