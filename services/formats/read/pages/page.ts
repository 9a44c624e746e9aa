import type { Content } from "../content.ts";
import type { Box } from "./geometry.ts";

/** PDF, OFD and scans know no paragraphs or tables, only where each piece of text and each line is drawn. */

/** Text on one baseline. Its box is as high as its type is large. */
export type Run = Box & { text: string; ocr?: boolean };

export type Page = {
  number: number;
  width: number;
  height: number;
  runs: Run[];
  /** Straight horizontal and vertical lines, which may be a table's. */
  rules: Box[];
  /** Text that is laid out already, such as a picture's, and where it stands. */
  asides: (Box & { content: Content })[];
  ocr: boolean;
};

export function countCharacters(runs: readonly Run[]): number {
  return runs.reduce((sum, { text }) => sum + text.replace(/\s/g, "").length, 0);
}
