import { child, children, type Element } from "../containers/xml.ts";
import { BLACK, type Colour, type Drawing, type Font, type Paint, placeGlyph, type Subpath } from "../pages/drawing.ts";
import { apply, compose, type Matrix, type Point, toMatrix } from "../pages/geometry.ts";

/** The text, paths and colours of an OFD page (GB/T 33190). */

const MAX_REPEAT = 10_000;

export function numbers(list: string | undefined): number[] {
  return list?.trim() ? list.trim().split(/\s+/).map(Number) : [];
}

/** An object draws relative to the corner of its boundary, through its own matrix. */
export function matrixOf({ attributes }: Element, outer: Matrix): Matrix {
  const [x = 0, y = 0] = numbers(attributes.Boundary);
  return compose(compose(outer, [1, 0, 0, 1, x, y]), toMatrix(numbers(attributes.CTM)));
}

/** "g 3 5.6" stands for 5.6 three times. */
function steps(list: string | undefined): number[] {
  return numbers(
    list?.replace(/g\s+(\d+)\s+(\S+)/g, (_, times: string, step: string) =>
      `${step} `.repeat(Math.min(MAX_REPEAT, Number(times))),
    ),
  );
}

/** `styles` are the object and the drawing parameters that it inherits, nearest first. */
export function paintOf(styles: Element[], part: "FillColor" | "StrokeColor", alpha: number): Paint {
  const colour = styles.map((style) => child(style, part)).find(Boolean);
  return { colour: colour ? colourOf(colour.attributes.Value) : BLACK, alpha: alpha * alphaOf(colour) };
}

export function alphaOf(element: Element | undefined): number {
  return Number(element?.attributes.Alpha ?? 255) / 255;
}

/** Grey, RGB or CMYK, by the number of channels. A gradient, a pattern or an entry of a palette has none. */
function colourOf(value: string | undefined): Colour | undefined {
  const channels = numbers(value?.replaceAll("#", "0x"));
  const [first = 0, second = first, third = first, black] = channels;
  if (channels.length === 0 || channels.some((channel) => !(channel <= 255))) return undefined;
  if (black === undefined) return [first, second, third];
  const light = (ink: number): number => ((255 - ink) * (255 - black)) / 255;
  return [light(first), light(second), light(third)];
}

export function addText(
  drawing: Drawing,
  object: Element,
  matrix: Matrix,
  look: { font: Font; paint: Paint; isStamped: boolean },
): void {
  const { Size, HScale = 1, CharDirection = 0, ReadDirection = 0 } = object.attributes;
  const size = Number(Size) || 3.5;
  const em = size * Number(HScale);
  const order = drawing.marks++;

  let origin: Point = [0, 0];
  for (const code of children(object, "TextCode")) {
    origin = [Number(code.attributes.X ?? origin[0]), Number(code.attributes.Y ?? origin[1])];
    const [across, down] = [steps(code.attributes.DeltaX), steps(code.attributes.DeltaY)];
    const characters = [
      ...code.text
        .replace(/[\r\n]\s*/g, "")
        .replace(/\\(00[\dA-F]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16))),
    ];
    // Upright characters set one under another are read as a line that runs down the page.
    const isColumn =
      characters.length > 1 && down.length > 0 && down.every((step) => step > 0) && !across.some(Boolean);
    const angle = ((Number(CharDirection) || (isColumn ? 90 : Number(ReadDirection))) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let [x, y] = origin;
    for (const [index, text] of characters.entries()) {
      const advance = text < "\u0100" ? 0.5 : 1;
      const place = placeGlyph(compose(matrix, [em * cos, em * sin, size * sin, -size * cos, x, y]), advance);
      drawing.glyphs.push(Object.assign(place, look, { text, code: text.codePointAt(0) ?? 0, order }));
      const isSpaced = across.length + down.length > 0;
      x += across[index] ?? across.at(-1) ?? (isSpaced ? 0 : advance * em * cos);
      y += down[index] ?? (across.some(Boolean) ? 0 : (down.at(-1) ?? advance * em * sin));
    }
  }
}

/** OFD's path commands under their SVG names. */
export function svgPath(data: string): string {
  return data.replace(/[SBC]/g, (command) => ({ S: "M", B: "C", C: "Z" })[command] ?? command);
}

export function subpathsOf(data: string, matrix: Matrix): Subpath[] {
  return data
    .split(/[SM]/)
    .slice(1)
    .map((part) => {
      // An arc gives its radii and flags before the point that it ends at.
      const values = numbers(part.replace(/A(\s+\S+){5}|[LBQC]/g, " "));
      const points = values.flatMap((x, at) => (at % 2 === 0 ? [apply(matrix, [x, values[at + 1] ?? 0])] : []));
      return { points: part.includes("C") ? [...points, ...points.slice(0, 1)] : points, isCurved: /[BQA]/.test(part) };
    })
    .filter(({ points }) => points.length > 1);
}
