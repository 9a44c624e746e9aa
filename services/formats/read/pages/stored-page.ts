import type { Canvas } from "@napi-rs/canvas";
import type { Content } from "../content.ts";
import type { Drawing } from "./drawing.ts";
import { decodeGlyphs } from "./fonts.ts";
import { drawnBoxes, type Field, withoutBlanks } from "./forms.ts";
import { type Box, centreOf, contains, type Matrix, moved } from "./geometry.ts";
import { layOut } from "./layout.ts";
import type { Page } from "./page.ts";
import { directionOf, type Overlay, type SeenRun, toRuns } from "./runs.ts";
import { type SeenGlyph, seenGlyphs } from "./visibility.ts";

/** A page as its file stores it. A `view` turns it from the way that it is stored to the way that it is read. */
export type StoredPage = {
  width: number;
  height: number;
  draw(view: Matrix): Drawing;
  fields?: Field[];
  /** Files that are pinned to the page. */
  annexes?: Content;
  /** Whether some of the page, so far, could not be decoded. */
  isFlawed?(): boolean;
  /** Draws a region of the view for recognition, on a canvas of `blankCanvas`. */
  render(region: Box, view: Matrix): Promise<Canvas>;
};

/** The page turned upright, with the text that it stores. `page` has all of it but `runs`, which need sorting first. */
export type Upright = {
  page: Page;
  runs: SeenRun[];
  overlays: Overlay[];
  fields: Field[];
  drawing: Drawing;
  view: Matrix;
};

/** In characters. */
const SHORTEST_PASSAGE = 30;

export function upright(stored: StoredPage, number: number): Upright {
  const asStored = look(stored, 0);
  const counts = [0, 0, 0, 0];
  for (const glyph of asStored.glyphs) {
    const turns = directionOf(glyph);
    if (turns !== undefined) counts[turns] = (counts[turns] ?? 0) + (glyph.look === "faint" ? 0.01 : 1);
  }
  const read = (turns: number): Upright => readTurned(turns === 0 ? asStored : look(stored, turns), stored, number);
  const turns = counts.indexOf(Math.max(...counts));
  const main = read(turns);

  // Text at right angles to the rest, such as a wide table under a level heading, follows it.
  for (const [other, count] of counts.entries()) {
    if (other === turns || count === 0) continue;
    const { page, runs } = read(other);
    if (count < SHORTEST_PASSAGE) {
      main.overlays.push({ text: runs.map(({ text }) => text).join(""), isWatermark: count < 1 });
    } else {
      const { width: right, height: top } = main.page;
      main.page.asides.push({ left: 0, top, right, bottom: top, content: layOut([{ ...page, runs }]) });
    }
  }
  return main;
}

type View = { view: Matrix; whole: Box; drawing: Drawing; glyphs: SeenGlyph[] };

/** The page as it looks when text that runs `turns` quarter turns clockwise is made level. */
function look({ width, height, draw }: StoredPage, turns: number): View {
  const views: Matrix[] = [
    [0, -1, 1, 0, 0, width],
    [-1, 0, 0, -1, width, height],
    [0, 1, -1, 0, height, 0],
  ];
  const view = views[turns - 1] ?? [1, 0, 0, 1, 0, 0];
  const whole = moved(view, { left: 0, top: 0, right: width, bottom: height });
  const drawing = draw(view);
  decodeGlyphs(drawing.glyphs);
  return { view, whole, drawing, glyphs: seenGlyphs(drawing, whole) };
}

function readTurned({ view, whole, drawing, glyphs }: View, stored: StoredPage, number: number): Upright {
  const filledIn = (stored.fields ?? []).map((field) => ({ ...moved(view, field), text: field.text }));
  const boxes = drawnBoxes(drawing, glyphs).filter((box) => !filledIn.some((field) => contains(field, centreOf(box))));
  const fields = [...filledIn, ...boxes];
  const page = {
    number,
    width: whole.right,
    height: whole.bottom,
    runs: [],
    rules: drawing.rules,
    asides: [],
    ocr: false,
  };
  return { page, ...toRuns(withoutBlanks(glyphs, fields)), fields, drawing, view };
}
