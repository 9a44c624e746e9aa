import { type Area, BLACK, type Colour, type Drawing, type Glyph, type Paint } from "./drawing.ts";
import { areaOf, type Box, centreOf, contains, encloses, grown, heightOf, union, widthOf } from "./geometry.ts";

/** Text that leaves no ink is not in force, and neither is text that is struck through. */

const PAPER: Colour = [255, 255, 255];
/** Contrast, from 0 to 1. Under UNSEEN nothing shows, and under FAINT is how watermarks are printed. */
const [UNSEEN, FAINT] = [0.04, 0.5];
/** A picture that covers this share of the page is the page: a scan, or a background. */
export const WHOLE_PAGE = 0.6;

const ROW = 16;
const MAX_COMPARED = 400;

/** `hidden` is how a scanner stores what it recognised: clear over its picture, or behind it. */
export type SeenGlyph = Glyph & { look: "plain" | "faint" | "hidden" };

/** The glyphs that count, each once. One that is struck through keeps its place, with no text. */
export function seenGlyphs({ glyphs, areas, rules }: Drawing, page: Box): SeenGlyph[] {
  const inRow = rowIndex(areas, page);
  const seen: SeenGlyph[] = [];
  for (const glyph of glyphs) {
    const look = lookOf(glyph, inRow(glyph), page);
    if (look) seen.push(Object.assign(glyph, { look }));
  }
  const once = withoutOverprint(seen);
  const glyphsInRow = rowIndex(once, page);
  for (const rule of rules) {
    if (widthOf(rule) > heightOf(rule) && showsOnPaper(rule.paint)) strike(rule, glyphsInRow(rule));
  }
  return once;
}

export function showsOnPaper(paint: Paint): boolean {
  return contrast(paint, PAPER) >= UNSEEN;
}

export function isFaint(paint: Paint): boolean {
  return showsOnPaper(paint) && contrast(paint, PAPER) < FAINT;
}

function contrast({ colour = BLACK, alpha }: Paint, ground: Colour): number {
  return (
    (alpha *
      Math.max(Math.abs(colour[0] - ground[0]), Math.abs(colour[1] - ground[1]), Math.abs(colour[2] - ground[2]))) /
    255
  );
}

/** Finds the boxes that may lie level with another's centre, without a search of the whole page. */
function rowIndex<B extends Box>(boxes: B[], page: Box): (box: Box) => B[] {
  const step = Math.max(ROW, heightOf(page) / 200);
  const rows: B[][] = [];
  for (const box of boxes) {
    const last = Math.min(box.bottom, page.bottom) / step;
    for (let row = Math.floor(Math.max(0, box.top) / step); row <= last; row++) {
      rows[row] ??= [];
      rows[row]?.push(box);
    }
  }
  return (box) => rows[Math.floor(centreOf(box)[1] / step)] ?? [];
}

function lookOf(glyph: Glyph, nearby: Area[], page: Box): SeenGlyph["look"] | undefined {
  const { paint, order } = glyph;
  const centre = centreOf(glyph);
  const areas = nearby.filter((area) => contains(area, centre));
  const core = grown(glyph, -widthOf(glyph) / 4, -heightOf(glyph) / 4);
  const cover = areas.findLast((area) => area.order > order && area.isOpaque && encloses(area, core));
  if (cover) return cover.picture && areaOf(cover) > WHOLE_PAGE * areaOf(page) ? "hidden" : undefined;

  const base = areas.findLastIndex((area) => area.order < order && area.isOpaque);
  const grounds = [
    ...(base < 0 ? [{ colour: PAPER }] : []),
    ...areas.slice(Math.max(0, base)).filter((area) => area.order < order),
  ];
  const strongest = Math.max(
    ...grounds.map(({ colour }) => (colour && paint.colour ? contrast(paint, colour) : paint.alpha)),
  );
  if (strongest < UNSEEN) return areas.some(({ picture }) => picture) ? "hidden" : undefined;
  const isOnPicture = grounds.some(({ colour }) => !colour);
  return strongest < FAINT || (isOnPicture && isFaint(paint)) ? "faint" : "plain";
}

/** Bold and shadows are faked by drawing a character again, a hair to one side. A tick is drawn over its box. */
function withoutOverprint(glyphs: SeenGlyph[]): SeenGlyph[] {
  const drawn = new Map<string, SeenGlyph[]>();
  return glyphs.filter((glyph) => {
    const key = /[□√✓✔]/.test(glyph.text) ? "□" : glyph.text;
    const like = drawn.get(key) ?? [];
    drawn.set(key, like);
    const isOver = (other: SeenGlyph): boolean => {
      const reach = other.text === glyph.text ? 0.3 : 0.7;
      return (
        Math.abs(other.top - glyph.top) <= reach * heightOf(glyph) &&
        Math.abs(other.left - glyph.left) <= reach * Math.min(widthOf(glyph), widthOf(other)) &&
        Math.abs(other.size - glyph.size) < reach * glyph.size
      );
    };
    const first = like.slice(-MAX_COMPARED).findLast(isOver);
    if (!first) return like.push(glyph);
    if (first.text !== glyph.text) first.text = "☑";
    if (glyph.look === "plain") first.look = "plain";
    return false;
  });
}

/** A rule strikes out the text that it runs through the middle of, unless it runs on past it as a table's does. */
function strike(rule: Box, nearby: SeenGlyph[]): void {
  const y = centreOf(rule)[1];
  const struck = nearby.filter((glyph) => {
    const depth = (y - glyph.top) / heightOf(glyph);
    const x = centreOf(glyph)[0];
    return (
      depth > 0.3 &&
      depth < 0.72 &&
      x > rule.left &&
      x < rule.right &&
      glyph.look === "plain" &&
      Math.abs(glyph.degrees) < 8
    );
  });
  const [first] = struck;
  if (!first) return;
  const reach = grown(union(struck), 2.5 * first.size, 0);
  const filled = struck.reduce((sum, glyph) => sum + widthOf(glyph), 0);
  if (rule.left < reach.left || rule.right > reach.right || filled < 0.6 * widthOf(rule)) return;
  for (const glyph of struck) if (!/[□☑]/.test(glyph.text) || struck.length > 1) glyph.text = "";
}
