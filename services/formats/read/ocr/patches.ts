import type { Canvas } from "@napi-rs/canvas";
import { type Box, grown, heightOf, intersection, type Matrix, moved, widthOf } from "../pages/geometry.ts";
import { type Bitmap, countInk, crop, inkByRow, transpose, wholeOf } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { clean } from "./clean.ts";
import { hasWords, isLegible, isLostClause, isPrint } from "./illustration.ts";
import { readBoxes, scaled } from "./read-boxes.ts";
import { liftRules } from "./rules.ts";
import type { Patch, PatchReading } from "./scanner.ts";
import { isSkippedLine } from "./skipped.ts";
import type { Read } from "./tesseract.ts";
import { findLines } from "./text-lines.ts";

/** Reads words and lines that lie among a page's stored text. They are level already, and keep their places. */
export async function recognisePatches(
  canvas: Canvas,
  region: Box,
  patches: Patch[],
  read: Read,
  report: () => void,
): Promise<PatchReading[]> {
  const { bitmap } = clean(canvas);
  liftRules(bitmap);
  const scale = canvas.width / widthOf(region);
  const toPixels: Matrix = [scale, 0, 0, scale, -region.left * scale, -region.top * scale];
  const toPage: Matrix = [PIXELS_PER_POINT / scale, 0, 0, PIXELS_PER_POINT / scale, region.left, region.top];

  async function readOne(patch: Patch): Promise<PatchReading> {
    const { left, top, right, bottom } = intersection(moved(toPixels, grown(patch, 0.3, 1)), wholeOf(bitmap));
    const area = { left: Math.round(left), top: Math.round(top), right: Math.round(right), bottom: Math.round(bottom) };
    const all = findLines(bitmap, area);
    const sign = signIn(crop(bitmap, area), heightOf(patch) * scale);
    if (sign && (patch.isText || sign !== "."))
      return { runs: [{ ...grown(patch, 0), text: sign, ocr: true }], isMissed: false };
    // A space leaves no ink, but neither does a font that the file lacks.
    if (all.length === 0)
      return {
        runs: [],
        isMissed: Boolean(patch.isText) && (countInk(crop(bitmap, area)) > 0 || widthOf(patch) > 1.5 * heightOf(patch)),
      };

    const boxes = all.filter(
      (box) => patch.isText || (widthOf(box) > 0.7 * heightOf(box) && isPrint(crop(bitmap, box))),
    );
    const readings = await readBoxes(bitmap, boxes, read, report);
    const lines = readings.flatMap((each) => each.lines).filter(isLegible);
    const isWanted = patch.isText || patch.isInLine || lines.some(hasWords);
    const isColumn = (box: Box): boolean => heightOf(box) > 8 * widthOf(box) && isPrint(transpose(crop(bitmap, box)));
    const legible = lines.map((line) => scaled(line, PIXELS_PER_POINT));
    return {
      isSkimmed: all.some((box) => isSkippedLine(box, legible)),
      runs: isWanted ? lines.map((line) => ({ ...moved(toPage, line), text: line.text, ocr: true })) : [],
      isMissed:
        isColumn(area) ||
        readings.some((each) => (patch.isText ? !each.lines.some(isLegible) : isLostClause(bitmap, each))),
    };
  }

  const readings: PatchReading[] = [];
  for (const patch of patches) {
    readings.push(await readOne(patch));
    report();
  }
  return readings;
}

/** The signs that the model cannot read on their own, told by their shapes: a tick box and a decimal point. */
function signIn(patch: Bitmap, size: number): string | undefined {
  const [rows, columns] = [inkByRow(patch), inkByRow(transpose(patch))];
  const ink = {
    left: columns.findIndex(Boolean),
    top: rows.findIndex(Boolean),
    right: columns.findLastIndex(Boolean) + 1,
    bottom: rows.findLastIndex(Boolean) + 1,
  };
  const [width, height] = [widthOf(ink), heightOf(ink)];
  if (ink.left < 0 || Math.abs(width - height) > Math.max(2, 0.15 * height) || patch.width > 1.6 * patch.height)
    return undefined;
  if (height < 0.22 * size) return ink.top > 0.6 * patch.height && patch.width < 0.7 * size ? "." : undefined;

  const rim = Math.ceil(height / 9);
  const hasSide = (profile: number[], from: number, length: number): boolean =>
    profile.slice(from, from + rim).some((count) => count > 0.9 * length);
  const isFrame =
    hasSide(rows, ink.top, width) &&
    hasSide(rows, ink.bottom - rim, width) &&
    hasSide(columns, ink.left, height) &&
    hasSide(columns, ink.right - rim, height);
  if (!isFrame) return undefined;
  const inside = crop(patch, grown(ink, -1.6 * rim));
  if (countInk(inside) === 0) return "□";
  // The strokes inside 田 or 国 are level or upright, and a tick's are neither.
  const isStraight = inkByRow(inside).some((count) => count > 0.6 * inside.width);
  return isStraight ? undefined : "☑";
}
