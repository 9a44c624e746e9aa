import type { Canvas } from "@napi-rs/canvas";
import { type Box, heightOf, widthOf } from "../pages/geometry.ts";
import { findGrids } from "../pages/grids.ts";
import type { Run } from "../pages/page.ts";
import { type Bitmap, countInk, crop, erase, rotate, wholeOf } from "./bitmap.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { clean } from "./clean.ts";
import { liftRules } from "./rules.ts";
import type { Scan } from "./scanner.ts";
import { seemsSideways, straighten } from "./straighten.ts";
import type { Recogniser } from "./tesseract.ts";
import { findLines } from "./text-lines.ts";

/** Confidence, from 0 to 100: a page under SURE is a gap, and a line or a page under NONSENSE is not shown at all. */
const [SURE, NONSENSE] = [80, 45];
/** The share of a page's ink that may lie in lines which made no sense: a signature, an emblem, a QR code. */
const STRAY_INK = 0.12;
const TALLEST_LINE = 30 * PIXELS_PER_POINT;
/** Less ink than one character has. */
const BLANK_INK = 150;
const MAX_LINES = 1500;

type Sheet = { bitmap: Bitmap; rules: Box[]; lines: Box[] };
type Line = Run & { confidence: number };
/** What one patch of ink was read as. */
type Patch = { lines: Line[]; ink: number };

const scaled = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left * by,
  top: top * by,
  right: right * by,
  bottom: bottom * by,
});

export async function recognise(canvas: Canvas, recogniser: Recogniser, report: () => void): Promise<Scan> {
  async function read({ bitmap }: Sheet, boxes: Box[]): Promise<Patch[]> {
    const patches: Patch[] = [];
    for (const box of boxes) {
      const patch = crop(bitmap, box);
      const isLine = heightOf(box) < TALLEST_LINE;
      const found = (await recogniser.read(patch, isLine ? "line" : "block")).filter(({ text }) => text);
      const lines = found.map(({ text, confidence, top, bottom }) => {
        const place = found.length === 1 ? box : { ...box, top: box.top + top, bottom: box.top + bottom };
        return { ...scaled(place, 1 / PIXELS_PER_POINT), text, confidence };
      });
      patches.push({ lines, ink: countInk(patch) });
      // A page of small table cells takes long enough to pass for a hang.
      if (patches.length % 100 === 0) report();
    }
    return patches;
  }

  /** Tries a few lines each way up, since nothing else tells a page from the same page upside down. */
  async function upright(bitmap: Bitmap): Promise<{ sheet: Sheet; confidence: number }> {
    let best: { sheet: Sheet; confidence: number } | undefined;
    for (const degrees of seemsSideways(bitmap) ? [90, 270, 0, 180] : [0, 180, 90, 270]) {
      const sheet = prepare(rotate(bitmap, degrees));
      const widest = sheet.lines
        .filter((box) => heightOf(box) < 2 * TALLEST_LINE)
        .sort((a, b) => widthOf(b) - widthOf(a));
      const confidence = confidenceOf((await read(sheet, widest.slice(0, 4))).flatMap(({ lines }) => lines));
      if (!best || confidence > best.confidence) best = { sheet, confidence };
      if (confidence >= SURE - 5) break;
    }
    return best ?? { sheet: prepare(bitmap), confidence: 0 };
  }

  const bitmap = clean(canvas);
  const trial = await upright(bitmap);
  const { sheet } = trial;
  const isHopeless = trial.confidence < NONSENSE - 10 || sheet.lines.length > MAX_LINES;
  const patches = isHopeless ? [] : await read(sheet, sheet.lines);

  const makesSense = (line: Line): boolean => line.confidence >= NONSENSE;
  const lines = patches.flatMap((patch) => patch.lines);
  const confidence = confidenceOf(lines);
  const runs = confidence < NONSENSE + 10 ? [] : lines.filter(({ confidence }) => confidence >= NONSENSE - 15);
  const ink = sheet.lines.reduce((sum, box) => sum + countInk(crop(sheet.bitmap, box)), 0);
  const readInk = patches.reduce((sum, patch) => sum + (patch.lines.some(makesSense) ? patch.ink : 0), 0);
  const lostClause = lines.some((line) => !makesSense(line) && line.text.length >= 12);

  const page = {
    number: 0,
    width: sheet.bitmap.width / PIXELS_PER_POINT,
    height: sheet.bitmap.height / PIXELS_PER_POINT,
    runs: runs.map(({ confidence: _, ...run }) => run),
    rules: sheet.rules,
    asides: [],
    ocr: true,
  };
  if (ink < BLANK_INK) return { page: { ...page, runs: [] }, isPhotograph: false };
  if (runs.length === 0) return { page, shortfall: "unread", isPhotograph: isPhotograph(bitmap) };
  const isSure = confidence >= SURE && readInk >= (1 - STRAY_INK) * ink && !lostClause;
  return { page, shortfall: isSure ? undefined : "unsure", isPhotograph: false };
}

function confidenceOf(lines: Line[]): number {
  const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
  return lines.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / Math.max(1, characters);
}

/** Finds the lines cell by cell within tables, where those of neighbouring cells do not line up. */
function prepare(turned: Bitmap): Sheet {
  const bitmap = crop(straighten(turned), wholeOf(turned));
  const rules = liftRules(bitmap).map((rule) => scaled(rule, 1 / PIXELS_PER_POINT));
  const outside = crop(bitmap, wholeOf(bitmap));
  const lines: Box[] = [];
  const grids = findGrids(rules).sort((a, b) => widthOf(a) - widthOf(b));
  for (const cell of grids.flatMap(({ rows }) => rows.flat())) {
    const { left, top, right, bottom } = scaled(cell, PIXELS_PER_POINT);
    lines.push(
      ...findLines(outside, {
        left: Math.round(left) + 4,
        top: Math.round(top) + 4,
        right: right - 4,
        bottom: bottom - 4,
      }),
    );
    erase(outside, { left: left - 4, top: top - 4, right: right + 4, bottom: bottom + 4 });
  }
  return { bitmap, rules, lines: [...lines, ...findLines(outside, wholeOf(outside))] };
}

/** Print leaves most of a sheet white, however badly it was copied. */
function isPhotograph({ grey }: Bitmap): boolean {
  return grey.filter((value) => value < 240).length > 0.35 * grey.length;
}
