import { paragraph } from "../content.ts";
import type { Drawing } from "./drawing.ts";
import { type Box, centreOf, contains, grown, heightOf, touches, widthOf } from "./geometry.ts";
import type { Page, Run } from "./page.ts";
import { type SeenGlyph, showsOnPaper } from "./visibility.ts";

/** What was typed or chosen in a form, or typed onto the page. It shows as text does, but is stored apart. */
export type Field = Box & { text: string };

const TALLEST_LINE = 30;
const [SMALLEST_BOX, LARGEST_BOX] = [5, 20];

/** The tick boxes that are drawn as squares before their options. Any mark in one is its tick. */
export function drawnBoxes({ figures, areas }: Drawing, glyphs: SeenGlyph[]): Field[] {
  const isSquare = (box: Box): boolean =>
    widthOf(box) >= SMALLEST_BOX && widthOf(box) <= LARGEST_BOX && Math.abs(widthOf(box) - heightOf(box)) < 1;
  const printed = glyphs.filter(({ text }) => text === "□");
  const drawn = figures
    .filter((figure) => figure.isFrame && isSquare(figure))
    .filter((frame) => {
      const isBeside = (glyph: SeenGlyph): boolean => contains(grown(glyph, 1.5 * glyph.size, 0), centreOf(frame));
      const inside = glyphs.filter((glyph) => contains(frame, centreOf(glyph)));
      return glyphs.some(isBeside) && inside.every(({ text }) => /^[ √✓✔×xX]?$/.test(text));
    });
  if (printed.length + drawn.length === 0) return [];

  const ticks = [
    ...figures.filter(({ isFrame, paint }) => !isFrame && showsOnPaper(paint)),
    ...areas.filter(({ picture, colour }) => picture || Math.max(...(colour ?? [255])) < 100),
    ...glyphs.filter(({ text }) => /[√✓✔×xX]/.test(text)),
  ];
  return [...printed, ...drawn].flatMap((box) => {
    const middle = grown(box, -widthOf(box) / 3, -heightOf(box) / 3);
    const isTicked = ticks.some(
      (tick) => touches(tick, middle, 0) && widthOf(tick) < 2.5 * widthOf(box) && heightOf(tick) > 2,
    );
    return isTicked || !("text" in box) ? [{ ...grown(box, 0), text: isTicked ? "☑" : "□" }] : [];
  });
}

/** Without the blanks, boxes and ticks that the fields stand for. */
export function withoutBlanks(glyphs: SeenGlyph[], fields: Field[]): SeenGlyph[] {
  if (fields.length === 0) return glyphs;
  return glyphs.filter(
    (glyph) => !(/[_＿□√✓✔×xX]/.test(glyph.text) && fields.some((field) => contains(field, centreOf(glyph)))),
  );
}

/** A value of one line joins the sentence that it stands in. A longer one follows the label beside it. */
export function placeFields(fields: Field[], page: Page): void {
  const printed = [...page.runs];
  for (const field of fields) {
    const lines = field.text.match(/.+/g) ?? [];
    const distance = (run: Run): number => Math.max(run.left - field.right, field.left - run.right);
    const [beside] = printed
      .filter((run) => centreOf(run)[1] > field.top && centreOf(run)[1] < field.bottom)
      .sort((a, b) => distance(a) - distance(b));
    if (lines.length === 1 && heightOf(field) <= TALLEST_LINE) {
      const y = centreOf(field)[1];
      const { top, bottom } = beside ?? { top: y - 6, bottom: y + 6 };
      page.runs.push({ ...field, top, bottom, text: field.text.trim() });
    } else if (lines.length > 0) {
      const content = lines.map((line) => ({ ...paragraph(line), page: page.number }));
      page.asides.push({ ...grown(field, 0), top: (beside?.top ?? field.top) + 1, content });
    }
  }
}
