import { OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PDFOperatorList } from "pdfjs-dist/types/src/display/api.d.ts";
import { apply, type Box, compose, type Matrix, type Point, placeOfPicture, toMatrix } from "../pages/geometry.ts";
import { rulesOf } from "../pages/page.ts";

export type Drawing = { rules: Box[]; pictures: Box[]; curves: number; glyphs: number; invisibleGlyphs: number };

const PICTURES = new Set([OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject]);
const FILLS = new Set([OPS.fill, OPS.eoFill]);
/** pdf.js packs a path as codes, each followed by its coordinates: move, line, two kinds of curve, close. */
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const COORDINATES = [2, 2, 6, 4, 0];
const INVISIBLE_TEXT = 3;

/** What a page draws beside its text. */
export function readDrawing({ fnArray, argsArray }: PDFOperatorList, view: Matrix): Drawing {
  const drawing: Drawing = { rules: [], pictures: [], curves: 0, glyphs: 0, invisibleGlyphs: 0 };
  let state = { matrix: view, isInvisible: false };
  const saved: (typeof state)[] = [];
  const transform = (by: Iterable<number> | null): void => {
    state = { ...state, matrix: compose(state.matrix, toMatrix(by ?? [])) };
  };

  for (const [index, operator] of fnArray.entries()) {
    const operands = argsArray[index];
    if (operator === OPS.save) saved.push(state);
    else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    else if (operator === OPS.transform) transform(operands);
    else if (operator === OPS.paintFormXObjectBegin) {
      saved.push(state);
      transform(operands[0]);
    } else if (operator === OPS.setTextRenderingMode) state = { ...state, isInvisible: operands[0] === INVISIBLE_TEXT };
    else if (operator === OPS.showText) {
      const glyphs = countGlyphs(operands[0]);
      drawing.glyphs += glyphs;
      if (state.isInvisible) drawing.invisibleGlyphs += glyphs;
    } else if (PICTURES.has(operator)) drawing.pictures.push(placeOfPicture(state.matrix));
    else if (operator === OPS.constructPath && operands[0] !== OPS.endPath) {
      addPath(drawing, operands[1]?.[0] ?? [], state.matrix, !FILLS.has(operands[0]));
    }
  }
  return drawing;
}

function countGlyphs(glyphs: ({ unicode: string; isSpace: boolean } | number | null)[]): number {
  return glyphs.filter((glyph) => typeof glyph === "object" && glyph && !/^\s+$/.test(glyph.unicode)).length;
}

function addPath(drawing: Drawing, path: ArrayLike<number>, matrix: Matrix, isStroked: boolean): void {
  const figures: { points: Point[]; isCurved: boolean }[] = [];
  for (let at = 0; at < path.length; at += 1 + (COORDINATES[path[at] ?? CLOSE] ?? 0)) {
    const code = path[at];
    if (code === MOVE) figures.push({ points: [], isCurved: false });
    const figure = figures.at(-1);
    if (!figure) continue;
    if (code === MOVE || code === LINE) figure.points.push(apply(matrix, [path[at + 1] ?? 0, path[at + 2] ?? 0]));
    else if (code === CLOSE) figure.points.push(...figure.points.slice(0, 1));
    else {
      figure.isCurved = true;
      drawing.curves++;
    }
  }
  for (const { points, isCurved } of figures) {
    // The outlines of sans-serif characters have corners rather than curves.
    if (!isStroked && points.length > 8) drawing.curves += points.length;
    else if (!isCurved) for (const rule of rulesOf(points, isStroked)) drawing.rules.push(rule);
  }
}
