import { children, type Element } from "../containers/xml.ts";
import { apply, boundsOf, compose, type Matrix, type Point, toMatrix } from "../pages/geometry.ts";
import type { Run } from "../pages/page.ts";

/** The text and paths of an OFD page (GB/T 33190). */

const MAX_TILT = Math.tan((8 * Math.PI) / 180);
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

/** A run for each stretch of a text object that stays on one line and has no wide gap. Watermarks give none. */
export function textRuns(object: Element, matrix: Matrix): Run[] {
  const [a, b, c, d] = matrix;
  const tilt = Math.min(Math.abs(b / a), Math.abs(a / b));
  if (tilt > MAX_TILT) return [];
  const size = Number(object.attributes.Size) || 3.5;
  const height = size * Math.hypot(c, d);
  const em = size * Number(object.attributes.HScale ?? 1);

  const runs: Run[] = [];
  let origin: Point = [0, 0];
  for (const code of children(object, "TextCode")) {
    origin = [Number(code.attributes.X ?? origin[0]), Number(code.attributes.Y ?? origin[1])];
    const [across, down] = [steps(code.attributes.DeltaX), steps(code.attributes.DeltaY)];
    const text = code.text
      .replace(/[\r\n]\s*/g, "")
      .replace(/\\(00[\dA-F]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    let [x, y] = origin;
    let open: Run | undefined;
    for (const [index, character] of [...text].entries()) {
      const advance = character < "\u0100" ? em / 2 : em;
      const { left, right, bottom: baseline } = boundsOf([apply(matrix, [x, y]), apply(matrix, [x + advance, y])]);
      const top = baseline - 0.85 * height;
      if (open && Math.abs(top - open.top) < height / 4 && Math.abs(left - open.right) < 0.7 * height) {
        open.text += character;
        if (character.trim()) open.right = right;
      } else if (character.trim()) {
        open = { text: character, left, right, top, bottom: top + height };
        runs.push(open);
      }
      x += across[index] ?? across.at(-1) ?? (down.length > 0 ? 0 : advance);
      y += down[index] ?? 0;
    }
  }
  return runs;
}

/** OFD's path commands under their SVG names. */
export function svgPath(data: string): string {
  return data.replace(/[SBC]/g, (command) => ({ S: "M", B: "C", C: "Z" })[command] ?? command);
}

/** The corners of each figure of straight lines in a path, and how many curves the rest has. */
export function figuresOf(data: string, matrix: Matrix): { figures: Point[][]; curves: number } {
  const figures: Point[][] = [];
  let curves = 0;
  for (const figure of data.split(/[SM]/).slice(1)) {
    const bends = figure.match(/[BQA]/g)?.length ?? 0;
    const corners = figure
      .split(/[LC]/)
      .map(numbers)
      .filter(({ length }) => length === 2);
    if (bends > 0 || corners.length > 8) curves += bends + corners.length;
    else {
      const points = corners.map(([x = 0, y = 0]) => apply(matrix, [x, y]));
      figures.push(figure.includes("C") ? [...points, ...points.slice(0, 1)] : points);
    }
  }
  return { figures, curves };
}
