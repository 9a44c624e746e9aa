import { UNKNOWN } from "./fonts.ts";
import { centreOf, heightOf, median, touches } from "./geometry.ts";
import type { Run } from "./page.ts";
import type { SeenGlyph } from "./visibility.ts";

/** A scan's text layer leans with the scan. A watermark leans much more. */
const MAX_TILT_DEGREES = 8;

/** Its glyphs are either all known or all UNKNOWN. */
export type SeenRun = Run & { look: SeenGlyph["look"]; isUnknown: boolean };

/** Text that lies across the page's own. `isWatermark` says that it looks like one, whatever it says. */
export type Overlay = { text: string; isWatermark: boolean };

/** In quarter turns clockwise, or nothing for text that runs aslant or lies in a stamp. */
export function directionOf({ degrees, isStamped }: SeenGlyph): number | undefined {
  const turns = Math.round(degrees / 90);
  return isStamped || Math.abs(degrees - 90 * turns) > MAX_TILT_DEGREES ? undefined : (turns + 4) % 4;
}

/** The runs of the text that goes from left to right, and apart from them the text that lies across it. */
export function toRuns(glyphs: SeenGlyph[]): { runs: SeenRun[]; overlays: Overlay[] } {
  const body = median(glyphs.filter(({ look }) => look !== "faint").map(({ size }) => size)) || 16;
  const all = joinLevel(glyphs.filter((glyph) => directionOf(glyph) === 0));
  const isLarge = (size: number): boolean => size > 1.5 * body;
  // Two lines of one text never lie on each other, so the fainter or the much larger one is laid over the other.
  const liesOver = (run: SeenRun, other: SeenRun): boolean => {
    const y = centreOf(other)[1];
    const overlap = Math.min(run.right, other.right) - Math.max(run.left, other.left);
    const isWeaker = run.look === other.look ? heightOf(run) > 1.5 * heightOf(other) : other.look === "plain";
    return (
      isWeaker &&
      overlap > heightOf(other) / 2 &&
      y > run.top - heightOf(other) / 4 &&
      y < run.bottom + heightOf(other) / 4
    );
  };
  const styleOf = (run: SeenRun): string => `${run.look} ${Math.round(heightOf(run))}`;
  const odd = all.filter((run) => run.look === "faint" || isLarge(heightOf(run)));
  const crossing = new Set(odd.filter((run) => all.some((other) => liesOver(run, other))).map(styleOf));
  const across = new Set(
    odd.filter((run) => crossing.has(styleOf(run)) || (run.look === "faint" && isLarge(heightOf(run)))),
  );

  const level = [...new Set([...across].map(styleOf))].map((style) => ({
    text: [...new Set([...across].filter((run) => styleOf(run) === style).map(({ text }) => text))].join(""),
    isWatermark: crossing.has(style) || across.size === all.length,
  }));
  const slanted = joinSlanted(glyphs.filter((glyph) => directionOf(glyph) === undefined)).map((line) => ({
    text: line.map(({ text }) => text).join(""),
    isWatermark: line.every(({ look, size, isStamped }) => look !== "plain" || isLarge(size) || isStamped),
  }));
  return { runs: all.filter((run) => !across.has(run)), overlays: [...level, ...slanted] };
}

/** A run ends at a gap, and wherever the text's size or look changes. */
function joinLevel(glyphs: SeenGlyph[]): SeenRun[] {
  const runs: SeenRun[] = [];
  let [open, last]: [SeenRun?, SeenGlyph?] = [];
  let space = "";
  for (const glyph of glyphs) {
    const { text, left, right, top, size, look } = glyph;
    if (text === " ") {
      space += text;
      continue;
    }
    const isUnknown = text === UNKNOWN;
    const gap = last ? (left - last.right) / size : 0;
    const isNext =
      last &&
      Math.abs(top - last.top) < size / 4 &&
      left > last.left &&
      gap < (space ? 0.7 : isUnknown && open?.isUnknown ? 0.45 : 0.2);
    if (
      open &&
      isNext &&
      open.look === look &&
      open.isUnknown === isUnknown &&
      Math.abs(heightOf(open) - size) < size / 5
    ) {
      open.text += (gap > 0.1 ? space : "") + text;
      open.right = right;
    } else {
      if (open && isNext && gap > 0.1 && !open.isUnknown) open.text += space;
      open = { text, left, right, top, bottom: top + size, look, isUnknown, ocr: look === "hidden" };
      runs.push(open);
    }
    [last, space] = [glyph, ""];
  }
  return runs;
}

function joinSlanted(glyphs: SeenGlyph[]): SeenGlyph[][] {
  const lines: SeenGlyph[][] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const previous = glyphs[index - 1];
    if (!previous || !touches(previous, glyph, 2 * glyph.size)) lines.push([]);
    lines.at(-1)?.push(glyph);
  }
  return lines;
}
