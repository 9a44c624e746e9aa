import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { type Box, heightOf, widthOf } from "../pages/geometry.ts";

/** 216 dpi makes ordinary type 30 to 48 pixels high, which is what the recogniser was trained on. */
export const PIXELS_PER_POINT = 3;
const MAX_PIXELS = 12_000_000;
const MAX_SIDE = 16_000;
const A4_WIDTH = 595;

/** Scanners often declare a page as many points wide as it has pixels, so a huge page is taken for A4 or A3. */
export function scaleFor(region: Box): number {
  const [width, height] = [widthOf(region), heightOf(region)];
  const wanted = PIXELS_PER_POINT * Math.min(1, (1.2 * A4_WIDTH) / Math.min(width, height));
  return Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
}

export function blankCanvas(region: Box, scale: number): Canvas {
  const side = (length: number): number => Math.max(1, Math.round(length * scale) || 1);
  const canvas = createCanvas(side(widthOf(region)), side(heightOf(region)));
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "black";
  context.imageSmoothingQuality = "high";
  return canvas;
}
