import type { TextContent } from "pdfjs-dist/types/src/display/api.d.ts";
import { compose, type Matrix, toMatrix } from "../pages/geometry.ts";
import type { Run } from "../pages/page.ts";

type Piece = { text: string; matrix: Matrix; width: number };

/** A scan's text layer leans with the scan. A watermark leans much more. */
const MAX_TILT_DEGREES = 8;

function piecesOf({ items }: TextContent, view: Matrix): Piece[] {
  return items.flatMap((item) =>
    "str" in item && item.str.trim()
      ? [{ text: item.str, matrix: compose(view, toMatrix(item.transform)), width: item.width }]
      : [],
  );
}

/** In quarter turns clockwise, or nothing for text that runs aslant. */
function directionOf({ matrix: [a, b] }: Piece): number | undefined {
  const degrees = (Math.atan2(b, a) * 180) / Math.PI;
  const turns = Math.round(degrees / 90);
  return Math.abs(degrees - 90 * turns) > MAX_TILT_DEGREES ? undefined : (turns + 4) % 4;
}

/** The degrees by which a page must be turned for most of its text to run from left to right. */
export function uprightTurn(content: TextContent, view: Matrix): number {
  const pieces = piecesOf(content, view);
  const counts = [0, 1, 2, 3].map((turns) =>
    pieces.reduce((sum, piece) => sum + (directionOf(piece) === turns ? piece.text.length : 0), 0),
  );
  return (360 - 90 * counts.indexOf(Math.max(...counts))) % 360;
}

/** `sideways` is the text at right angles to the rest, in the order it was drawn. `slanted` only counts characters. */
export function readTextLayer(content: TextContent, view: Matrix): { runs: Run[]; sideways: string; slanted: number } {
  const layer = { runs: [] as Run[], sideways: "", slanted: 0 };
  for (const piece of piecesOf(content, view)) {
    const direction = directionOf(piece);
    const [, , , size, left, baseline] = piece.matrix;
    if (direction === undefined) layer.slanted += piece.text.length;
    else if (direction !== 0) layer.sideways += piece.text;
    else {
      const height = Math.max(1, Math.abs(size));
      const top = baseline - 0.85 * height;
      layer.runs.push({ text: piece.text, left, right: left + piece.width, top, bottom: top + height });
    }
  }
  return layer;
}
