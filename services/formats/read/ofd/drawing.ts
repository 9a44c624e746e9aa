import { child, type Element } from "../containers/xml.ts";
import { addPath, blankDrawing, type Drawing, type Font } from "../pages/drawing.ts";
import { type Box, compose, intersection, type Matrix, moved, placeOfPicture } from "../pages/geometry.ts";
import { damaged } from "../refusals.ts";
import { addText, alphaOf, matrixOf, numbers, paintOf, subpathsOf, svgPath } from "./objects.ts";
import type { Mark } from "./render.ts";

/** By their ids. `byId` has the composite objects and the drawing parameters. */
export type Resources = {
  media: Map<string, () => Uint8Array | undefined>;
  byId: Map<string, Element>;
  fonts: Map<string, Font>;
};

/** What an object takes over from those that it lies in. */
type Context = {
  matrix: Matrix;
  styles: Element[];
  alpha: number;
  isPlain: boolean;
  isStamped: boolean;
  nesting: number;
};

const MAX_NESTING = 8;
const MAX_OBJECTS = 200_000;
const NAMELESS: Font = { name: "", isEmbedded: false, isUnmapped: false };
const LINE_WIDTH = 0.353;

/** What the sheets of one page draw, from the bottom one up, and the marks to render it from. */
export function readDrawing(
  sheets: Element[],
  { media, byId, fonts }: Resources,
  view: Matrix,
  page: Box,
): { drawing: Drawing; marks: Mark[] } {
  const drawing = blankDrawing();
  const marks: Mark[] = [];
  let objects = 0;

  function stylesOf(object: Element): Element[] {
    const styles = [object];
    for (
      let next = byId.get(object.attributes.DrawParam ?? "");
      next && !styles.includes(next);
      next = byId.get(next.attributes.Relative ?? "")
    )
      styles.push(next);
    return styles;
  }

  function addPicture({ attributes }: Element, { matrix, alpha, isPlain }: Context): void {
    const [, , across = 1, down = 1] = numbers(attributes.Boundary);
    const placed = attributes.CTM ? matrix : compose(matrix, [across, 0, 0, down, 0, 0]);
    const load = media.get(attributes.ResourceID ?? "") ?? (() => undefined);
    const isLevel = Math.abs(placed[0] * placed[1]) < 1;
    // Only a picture that is drawn after some text can hide it.
    const isOpaque =
      drawing.glyphs.length > 0 && isPlain && isLevel && alpha === 1 && !attributes.ImageMask && hasNoAlpha(load());
    drawing.areas.push({
      ...intersection(placeOfPicture(placed), page),
      order: drawing.marks++,
      isOpaque,
      picture: `${attributes.ResourceID}`,
    });
    marks.push({ matrix: placed, alpha, picture: load });
  }

  function addShape(object: Element, { matrix, styles, alpha, isPlain }: Context, clip: Box): void {
    const { Fill, Stroke, Rule } = object.attributes;
    const data = child(object, "AbbreviatedData")?.text ?? "";
    const fill = Fill === "true" ? paintOf(styles, "FillColor", alpha) : undefined;
    const stroke = Stroke === "false" ? undefined : paintOf(styles, "StrokeColor", alpha);
    const width = Number(styles.find(({ attributes }) => attributes.LineWidth)?.attributes.LineWidth ?? LINE_WIDTH);
    // By the standard a fill without a colour is clear, though viewers show outlines of characters in black.
    const isColoured = styles.some((style) => child(style, "FillColor"));
    const lineWidth = width * Math.hypot(matrix[2], matrix[3]);
    addPath(drawing, subpathsOf(data, matrix), { fill, stroke, lineWidth, clip, isPlain: isPlain && isColoured });
    if (fill?.colour && (isColoured || !stroke))
      marks.push({ matrix, ...fill, outline: svgPath(data), isEvenOdd: Rule === "Even-Odd" });
  }

  function visit(parent: Element | undefined, outer: Context): void {
    if (outer.nesting > MAX_NESTING) throw damaged();
    for (const object of parent?.children ?? []) {
      if (++objects > MAX_OBJECTS) throw damaged();
      const { name, attributes } = object;
      if (attributes.Visible === "false" && name !== "TextObject") continue;
      if (name === "Annot" && /Link|Highlight/.test(attributes.Type ?? "")) continue;
      const context: Context = {
        matrix: matrixOf(object, outer.matrix),
        styles: [...stylesOf(object), ...outer.styles],
        alpha: attributes.Visible === "false" ? 0 : outer.alpha * alphaOf(object),
        isPlain: outer.isPlain && !child(object, "Clips") && (attributes.BlendMode ?? "Normal") === "Normal",
        isStamped: outer.isStamped || (name === "Annot" && /Stamp|Watermark/.test(attributes.Type ?? "")),
        nesting: outer.nesting,
      };
      if (name === "TextObject") {
        const { matrix, styles, alpha, isStamped } = context;
        const isHollow = attributes.Fill === "false";
        const paint = paintOf(
          styles,
          isHollow ? "StrokeColor" : "FillColor",
          isHollow && attributes.Stroke !== "true" ? 0 : alpha,
        );
        addText(drawing, object, matrix, { font: fonts.get(attributes.Font ?? "") ?? NAMELESS, paint, isStamped });
      } else if (name === "ImageObject") addPicture(object, context);
      else if (name === "PathObject") {
        const [left, top = 0, across = 0, down = 0] = numbers(attributes.Boundary);
        const boundary =
          left === undefined ? page : moved(outer.matrix, { left, top, right: left + across, bottom: top + down });
        addShape(object, context, boundary);
      } else if (name === "CompositeObject")
        visit(byId.get(attributes.ResourceID ?? ""), { ...context, nesting: outer.nesting + 1 });
      else visit(object, context);
    }
  }

  for (const sheet of sheets)
    visit(sheet, { matrix: view, styles: [], alpha: 1, isPlain: true, isStamped: false, nesting: 0 });
  return { drawing, marks };
}

/** A JPEG, or a PNG in plain grey or RGB. */
function hasNoAlpha(file: Uint8Array | undefined): boolean {
  if (file?.[0] === 0xff) return true;
  return file?.[0] === 0x89 && [0, 2].includes(file[25] ?? 6) && !Buffer.from(file.subarray(0, 4096)).includes("tRNS");
}
