import {
  type Box,
  boundsOf,
  grown,
  heightOf,
  intersection,
  type Matrix,
  type Point,
  touches,
  widthOf,
} from "./geometry.ts";

/** Everything that a PDF or OFD page draws, whether or not a person can see it in the end. */

export type Colour = readonly [red: number, green: number, blue: number];
export const BLACK: Colour = [0, 0, 0];

/** `colour` is missing for a gradient or a pattern. `alpha` goes from 0 for clear to 1. */
export type Paint = { colour: Colour | undefined; alpha: number };

/** `isUnmapped` says that the file does not tell which characters the font's codes stand for. */
export type Font = { name: string; isEmbedded: boolean; isUnmapped: boolean };

/** Marks are counted in the order that they are drawn, so a later one lies over an earlier one. */
type Mark = Box & { order: number };

/** `advance` is its width as a share of `size`. `degrees` is the way that its line runs, clockwise. */
export type Glyph = Mark & {
  text: string;
  code: number;
  font: Font;
  paint: Paint;
  size: number;
  advance: number;
  degrees: number;
  /** It lies in a stamp, and so belongs to no line of the page. */
  isStamped?: boolean;
};

/** A filled shape or a picture. `isOpaque` says that it is sure to hide all that lies in its box. */
export type Area = Mark & { isOpaque: boolean; colour?: Colour; picture?: string };

/** A small shape that may be a character turned into outlines, a tick box, or its tick. */
export type Figure = Mark & { corners: number; paint: Paint; isFrame: boolean };

export type Drawing = {
  glyphs: Glyph[];
  areas: Area[];
  figures: Figure[];
  rules: (Mark & { paint: Paint })[];
  marks: number;
};

/** One unbroken part of a path, with the control points of its curves. */
export type Subpath = { points: Point[]; isCurved: boolean };

/** `isPlain` is false where a mask, a blend or a clip of another shape than its box may let the page show through. */
export type Brush = { fill?: Paint; stroke?: Paint; lineWidth: number; clip: Box; isPlain: boolean };

const THICKEST_RULE = 3.2;
const LARGEST_CHARACTER = 80;

export function blankDrawing(): Drawing {
  return { glyphs: [], areas: [], figures: [], rules: [], marks: 0 };
}

/** `matrix` goes from the glyph's own square, one unit high with its origin on the baseline, to the page. */
export function placeGlyph(
  [a, b, c, d, x, y]: Matrix,
  advance: number,
): Box & Pick<Glyph, "size" | "advance" | "degrees"> {
  const length = Math.hypot(a, b) || 1;
  const size = Math.max(0.1, Math.abs(a * d - b * c) / length);
  const [upX, upY] = [(size * b) / length, (-size * a) / length];
  const [footX, footY] = [x - 0.15 * upX, y - 0.15 * upY];
  return {
    left: footX + Math.min(0, a * advance) + Math.min(0, upX),
    right: footX + Math.max(0, a * advance) + Math.max(0, upX),
    top: footY + Math.min(0, b * advance) + Math.min(0, upY),
    bottom: footY + Math.max(0, b * advance) + Math.max(0, upY),
    size,
    advance,
    degrees: (Math.atan2(b, a) * 180) / Math.PI,
  };
}

export function isRectangle({ points, isCurved }: Subpath): boolean {
  const { left, top, right, bottom } = boundsOf(points);
  const corners = new Set(
    points.map(
      ([x, y]) =>
        `${[left, right].findIndex((edge) => Math.abs(x - edge) < 0.3)}${[top, bottom].findIndex((edge) => Math.abs(y - edge) < 0.3)}`,
    ),
  );
  return !isCurved && points.length <= 6 && corners.size === 4 && ![...corners].join().includes("-");
}

export function addPath(
  drawing: Drawing,
  subpaths: Subpath[],
  { fill, stroke, lineWidth, clip, isPlain }: Brush,
): void {
  const paint = stroke ?? fill;
  if (!paint) return;
  const order = drawing.marks++;
  const boxes = subpaths.map(({ points }) => boundsOf(points));
  const addArea = (box: Box, { colour, alpha }: Paint, isWhole: boolean): void => {
    const shown = intersection(box, clip);
    if (alpha > 0 && Math.min(widthOf(shown), heightOf(shown)) > THICKEST_RULE)
      drawing.areas.push({ ...shown, order, colour, isOpaque: isWhole && isPlain && alpha === 1 && Boolean(colour) });
  };

  for (const [index, subpath] of subpaths.entries()) {
    const [box, { points, isCurved }] = [boxes[index], subpath];
    if (!box || !touches(box, clip, 1)) continue;
    const isBox = isRectangle(subpath);
    // One rectangle inside another may be a hole in it.
    const isAlone = (): boolean =>
      boxes.length < 50 && !boxes.some((other) => other !== box && touches(other, box, -1));
    if (fill) addArea(box, fill, isBox && isAlone());
    if (stroke && lineWidth > THICKEST_RULE) {
      const isLevel = points.length === 2 && heightOf(box) < 0.3;
      addArea(grown(box, isLevel ? 0 : lineWidth / 2, lineWidth / 2), stroke, isLevel);
    }
    const isIntricate = isCurved || (!stroke && points.length > 8);
    if (heightOf(box) < LARGEST_CHARACTER && (isIntricate || widthOf(box) < LARGEST_CHARACTER))
      drawing.figures.push({ ...box, order, paint, corners: points.length, isFrame: isBox && Boolean(stroke) });
    if (!isIntricate)
      for (const rule of rulesOf(points, Boolean(stroke))) drawing.rules.push({ ...rule, order, paint });
  }
}

/** The rules that a path of straight lines draws. Many programs draw one as a thin filled rectangle. */
function rulesOf(points: Point[], isStroked: boolean): Box[] {
  const boxes = isStroked
    ? points.slice(1).map((point, index) => boundsOf([points[index] ?? point, point]))
    : [boundsOf(points)];
  return boxes.filter((box) => {
    const [width, height] = [widthOf(box), heightOf(box)];
    return Math.min(width, height) <= THICKEST_RULE && Math.max(width, height) > THICKEST_RULE;
  });
}
