import type { Canvas } from "@napi-rs/canvas";
import { type Box, heightOf, widthOf } from "../pages/geometry.ts";
import { findGrids } from "../pages/grids.ts";
import type { Run } from "../pages/page.ts";
import { type Bitmap, countInk, crop, erase, rotate, wholeOf, widen } from "./bitmap.ts";
import { eraseBlots } from "./blots.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { clean } from "./clean.ts";
import { isIllustration } from "./illustration.ts";
import { liftRules } from "./rules.ts";
import type { Scan } from "./scanner.ts";
import { seemsSideways, straighten } from "./straighten.ts";
import type { Recognised, Recogniser } from "./tesseract.ts";
import { findFaintLines, findLines, isLong } from "./text-lines.ts";

/** Confidence, from 0 to 100: a page under SURE is a gap, and a short line under NONSENSE is taken for a smudge. */
const [SURE, NONSENSE] = [80, 45];
/** The share of a page's ink that may lie in lines which made no sense: a signature, an emblem, a QR code. */
const STRAY_INK = 0.12;
const DOUBTFUL = 5;
const WIDENINGS = [1.2, 1.4, 1.6];
const TALLEST_LINE = 30 * PIXELS_PER_POINT;
/** Less ink than one character has. */
const BLANK_INK = 150;
const MAX_LINES = 1500;

type Sheet = { bitmap: Bitmap; rules: Box[]; lines: Box[] };
type Line = Run & { confidence: number };
/** What one patch of ink was read as. */
type Patch = { lines: Line[]; ink: number; box: Box };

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
      const found = await readPatch(patch, recogniser);
      const lines = found.map(({ text, confidence, top, bottom }) => {
        const place = found.length === 1 ? box : { ...box, top: box.top + top, bottom: box.top + bottom };
        return { ...scaled(place, 1 / PIXELS_PER_POINT), text, confidence };
      });
      patches.push({ lines, ink: countInk(patch), box });
      // A page of small table cells takes long enough to pass for a hang.
      if (patches.length % 50 === 0) report();
    }
    return patches;
  }

  /** Tries a few lines each way up, since nothing else tells a page from the same page upside down. */
  async function upright(bitmap: Bitmap): Promise<{ sheet: Sheet; confidence: number }> {
    const trials: { sheet: Sheet; confidence: number }[] = [];
    const isSideways = seemsSideways(bitmap);
    for (const degrees of isSideways ? [90, 270, 0, 180] : [0, 180, 90, 270]) {
      const sheet = prepare(rotate(bitmap, degrees));
      const widest = sheet.lines
        .filter((box) => heightOf(box) < 2 * TALLEST_LINE)
        .sort((a, b) => widthOf(b) - widthOf(a));
      const confidence = confidenceOf((await read(sheet, widest.slice(0, 3))).flatMap(({ lines }) => lines));
      trials.push({ sheet, confidence });
      if (confidence >= SURE - 5 || (degrees === 0 && isIllustration(canvas, bitmap, sheet.lines))) break;
    }
    // When no way up makes sense, the first guess stands.
    return trials.reduce((best, each) => (each.confidence > Math.max(best.confidence, NONSENSE) ? each : best));
  }

  const bitmap = clean(canvas);
  const trial = await upright(bitmap);
  const { sheet } = trial;
  const isHopeless = trial.confidence < NONSENSE - 10 || sheet.lines.length > MAX_LINES;
  const patches = isHopeless ? [] : await read(sheet, sheet.lines);

  const makesSense = (line: Line): boolean => line.confidence >= NONSENSE;
  const lines = patches.flatMap((patch) => patch.lines);
  const confidence = confidenceOf(lines);
  const runs = confidence < NONSENSE + 10 ? [] : lines.filter((line) => makesSense(line) || line.text.length >= 6);
  const ink = sheet.lines.reduce((sum, box) => sum + countInk(crop(sheet.bitmap, box)), 0);
  const readInk = patches.reduce((sum, patch) => sum + (patch.lines.some(makesSense) ? patch.ink : 0), 0);
  // The edge of a photographed sheet is long and senseless too.
  const isInside = ({ top, bottom }: Box): boolean =>
    bottom > 0.05 * sheet.bitmap.height && top < 0.95 * sheet.bitmap.height;
  const lostClause =
    patches.some((patch) => isLong(patch.box) && isInside(patch.box) && !patch.lines.some(makesSense)) ||
    lines.some((line) => !makesSense(line) && line.text.length >= 12);

  const page = {
    number: 0,
    width: sheet.bitmap.width / PIXELS_PER_POINT,
    height: sheet.bitmap.height / PIXELS_PER_POINT,
    runs: runs.map(({ confidence: _, ...run }) => run),
    rules: sheet.rules,
    asides: [],
    ocr: true,
  };
  const isSure = runs.length > 0 && confidence >= SURE && readInk >= (1 - STRAY_INK) * ink && !lostClause;
  if (isSure) return { page, isIllustration: false };
  // What was rubbed out as a blot counts here: white print on a dark ground is not a blank page.
  if (ink < BLANK_INK && !sheet.lines.some(isLong) && countInk(bitmap) < 0.08 * bitmap.grey.length)
    return { page: { ...page, runs: [] }, isIllustration: false };
  return {
    page,
    shortfall: runs.length > 0 ? "unsure" : "unread",
    isIllustration: isIllustration(canvas, bitmap, sheet.lines),
  };
}

/** Red headings are set in tall narrow type, which the model often reads better when it is widened. */
async function readPatch(patch: Bitmap, recogniser: Recogniser): Promise<Recognised[]> {
  if (patch.height < TALLEST_LINE) return recogniser.read(patch, "line");
  const lines = await recogniser.read(patch, "block");
  const [only, another] = lines;
  if (!only || another || only.doubt < DOUBTFUL) return lines;
  let best = only;
  for (const factor of WIDENINGS) {
    const [widened] = await recogniser.read(widen(patch, factor), "line");
    if (widened && widened.doubt < best.doubt && widened.text.length >= only.text.length - 1) best = widened;
  }
  return [best];
}

function confidenceOf(lines: Line[]): number {
  const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
  return lines.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / Math.max(1, characters);
}

/** Finds the lines cell by cell within tables, where those of neighbouring cells do not line up. */
function prepare(turned: Bitmap): Sheet {
  const bitmap = crop(straighten(turned), wholeOf(turned));
  const rules = liftRules(bitmap).map((rule) => scaled(rule, 1 / PIXELS_PER_POINT));
  eraseBlots(bitmap);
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
  lines.push(...findLines(outside, wholeOf(outside)));
  return { bitmap, rules, lines: [...lines, ...findFaintLines(bitmap, lines)] };
}
