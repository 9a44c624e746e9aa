import type { Canvas } from "@napi-rs/canvas";
import { type Box, heightOf, widthOf } from "../pages/geometry.ts";
import { findGrids } from "../pages/grids.ts";
import { countCharacters } from "../pages/page.ts";
import { type Bitmap, countInk, crop, erase, rotate, wholeOf } from "./bitmap.ts";
import { eraseBlots } from "./blots.ts";
import { PIXELS_PER_POINT } from "./canvas.ts";
import { clean, extremesOf } from "./clean.ts";
import { isPassage, readIllustration } from "./illustration.ts";
import { confidenceOf, type Line, NONSENSE, readBoxes, SURE, scaled, TALLEST_LINE } from "./read-boxes.ts";
import { liftRules } from "./rules.ts";
import type { Scan, ScanKind } from "./scanner.ts";
import { BLANK_INK, skippedIn } from "./skipped.ts";
import { seemsSideways, straighten } from "./straighten.ts";
import type { Read } from "./tesseract.ts";
import { findFaintLines, findLines, isLong } from "./text-lines.ts";

/** The share of a page's ink that may lie in lines which made no sense: a signature, an emblem, a QR code. */
const STRAY_INK = 0.12;
const MAX_LINES = 1500;

type Sheet = { bitmap: Bitmap; rules: Box[]; lines: Box[] };

export async function recognise(canvas: Canvas, kind: ScanKind, read: Read, report: () => void): Promise<Scan> {
  const { bitmap, isPhoto, isPictorial } = clean(canvas);
  const isSideways = seemsSideways(bitmap);
  const sheets: Sheet[] = [];
  const turned = (degrees: number): Sheet => (sheets[degrees / 90] ??= prepare(rotate(bitmap, degrees)));

  /** Tries a few lines each way up, since nothing else tells a page from the same page upside down. */
  async function upright(): Promise<{ sheet: Sheet; confidence: number }> {
    const trials: { sheet: Sheet; confidence: number }[] = [];
    for (const degrees of isSideways ? [90, 270, 0, 180] : [0, 180, 90, 270]) {
      const sheet = turned(degrees);
      const widest = sheet.lines
        .filter((box) => heightOf(box) < 2 * TALLEST_LINE)
        .sort((a, b) => widthOf(b) - widthOf(a));
      const confidence = confidenceOf(
        (await readBoxes(sheet.bitmap, widest.slice(0, 3), read, report)).flatMap(({ lines }) => lines),
      );
      trials.push({ sheet, confidence });
      if (confidence >= SURE - 5) break;
    }
    // When no way up makes sense, the first guess stands.
    return trials.reduce((best, each) => (each.confidence > Math.max(best.confidence, NONSENSE) ? each : best));
  }

  const holdsPassage = (degrees: number): boolean => isPassage(turned(degrees).bitmap, turned(degrees).lines);
  const mayBeIllustration = kind === "remainder" || (kind === "picture" && isPictorial);
  if (mayBeIllustration && !holdsPassage(0) && !(isSideways && holdsPassage(90))) {
    let scan = await readIllustration(turned(0).bitmap, turned(0).rules, read, report);
    const otherViews = [
      ...(isPhoto ? [true, false].map((isWhite) => () => extremesOf(canvas, isWhite)) : []),
      ...(isSideways ? [90, 270].map((degrees) => () => turned(degrees).bitmap) : []),
    ];
    for (const view of otherViews) {
      const other = await readIllustration(view(), [], read, report);
      if (countCharacters(other.page.runs) > countCharacters(scan.page.runs)) scan = other;
    }
    // Cleaning takes print away with the colours and shapes that it touches, so finding none here proves nothing.
    return kind === "picture" || isPhoto ? { ...scan, skipped: scan.skipped ?? "marks" } : scan;
  }

  const trial = await upright();
  const { sheet } = trial;
  const isHopeless = trial.confidence < NONSENSE - 10 || sheet.lines.length > MAX_LINES;
  const patches = isHopeless ? [] : await readBoxes(sheet.bitmap, sheet.lines, read, report);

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
  // Where nothing was read, the way up that was chosen is only a guess.
  const left =
    runs.length > 0
      ? skippedIn(sheet.bitmap, sheet.lines.filter(isInside), runs)
      : skippedIn(turned(0).bitmap, turned(0).lines, []);
  // Every scanned page has specks, and many have a signature.
  const skipped = kind === "page" && left === "marks" ? undefined : left;
  if (isSure) return { page, skipped };
  // What was rubbed out as a blot counts here: white print on a dark ground is not a blank page.
  if (ink < BLANK_INK && !sheet.lines.some(isLong) && countInk(bitmap) < 0.08 * bitmap.grey.length)
    return { page: { ...page, runs: [] }, skipped: left };
  return {
    page,
    skipped,
    shortfall: runs.length > 0 ? "unsure" : "unread",
  };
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
