import type { Content } from "../content.ts";
import { type Box, boundsOf, heightOf, type Point, widthOf } from "./geometry.ts";

/** PDF, OFD and scans know no paragraphs or tables, only where each piece of text and each line is drawn. */

/** Text on one baseline. Its box is as high as its type is large. */
export type Run = Box & { text: string };

export type Page = {
  number: number;
  width: number;
  height: number;
  runs: Run[];
  /** Straight horizontal and vertical lines, which may be a table's. */
  rules: Box[];
  /** Text that is laid out already, such as a picture's, and how far down the page it stands. */
  asides: { top: number; content: Content }[];
  ocr: boolean;
};

const THICKEST_RULE = 3.2;

/** The rules that a path of straight lines draws. Many programs draw one as a thin filled rectangle. */
export function rulesOf(points: Point[], isStroked: boolean): Box[] {
  const boxes = isStroked
    ? points.slice(1).map((point, index) => boundsOf([points[index] ?? point, point]))
    : [boundsOf(points)];
  return boxes.filter((box) => {
    const [width, height] = [widthOf(box), heightOf(box)];
    return Math.min(width, height) <= THICKEST_RULE && Math.max(width, height) > THICKEST_RULE;
  });
}

export function countCharacters(runs: readonly Run[]): number {
  return runs.reduce((sum, { text }) => sum + text.replace(/\s/g, "").length, 0);
}
