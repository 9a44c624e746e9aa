import { type Drawing, type Paint, placeGlyph } from "../pages/drawing.ts";
import { type Box, compose, type Matrix, touches } from "../pages/geometry.ts";
import { type PdfFont, toFont } from "./resources.ts";

/** The text state of PDF. `line` is the matrix at the start of the line, and `cursor` at the next glyph. */
export type TextState = {
  font: PdfFont;
  size: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  mode: number;
  line: Matrix;
  cursor: Matrix;
};

/** A number moves the cursor back, in thousandths of the font's size. */
type Shown = { unicode: string; originalCharCode: number; width: number; isSpace: boolean } | number | null;

const [STROKED_TEXT, INVISIBLE_TEXT] = [1, 3];
/** This mode of drawing text, and those above it, also clip to it. */
export const CLIPPING_TEXT = 4;
export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function initialText(): TextState {
  return {
    font: toFont({}),
    size: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    mode: 0,
    line: IDENTITY,
    cursor: IDENTITY,
  };
}

export function startLine(text: TextState, line: Matrix): void {
  text.line = line;
  text.cursor = line;
}

export function moveLine(text: TextState, x: number, y: number): void {
  startLine(text, compose(text.line, [1, 0, 0, 1, x, y]));
}

/** Adds the glyphs that fall within `clip` to the drawing, and moves the cursor past all of them. */
export function showText(
  drawing: Drawing,
  shown: Shown[],
  text: TextState,
  { matrix, clip, paint, isStamped }: { matrix: Matrix; clip: Box; paint: Paint; isStamped: boolean },
): void {
  const { font, size, stretch, rise } = text;
  const toPage = compose(matrix, text.cursor);
  const em = size * font.height;
  const order = drawing.marks++;
  let along = 0;
  for (const item of shown) {
    if (typeof item === "number") along += ((font.isVertical ? 1 : -1) * item * size) / 1000;
    else if (item) {
      const advance = font.isVertical ? 1 : (item.width * font.unit) / font.height;
      // Vertical writing is read as a line that runs down the page.
      const own: Matrix = font.isVertical
        ? [0, -em, em, 0, -0.35 * em, -along]
        : [em * stretch, 0, 0, em, along * stretch, rise];
      const place = placeGlyph(compose(toPage, own), advance);
      if (touches(place, clip, -0.5)) {
        drawing.glyphs.push(
          Object.assign(place, { text: item.unicode, code: item.originalCharCode, font, paint, order, isStamped }),
        );
      }
      along +=
        advance * em + (font.isVertical ? -1 : 1) * (text.characterSpacing + (item.isSpace ? text.wordSpacing : 0));
    }
  }
  text.cursor = compose(text.cursor, font.isVertical ? [1, 0, 0, 1, 0, -along] : [1, 0, 0, 1, along * stretch, 0]);
}

/** Text that is both filled and stroked, or that clips what is painted next, shows whatever its own colour is. */
export function textPaint(mode: number, fill: Paint, stroke: Paint): Paint {
  if (mode === INVISIBLE_TEXT) return { ...fill, alpha: 0 };
  if (mode === STROKED_TEXT) return stroke;
  return mode === 0 || (mode < CLIPPING_TEXT && String(fill.colour) === String(stroke.colour))
    ? fill
    : { ...fill, colour: undefined };
}
