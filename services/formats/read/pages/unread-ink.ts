import { mayHoldPassage } from "../content.ts";
import type { Patch } from "../ocr/scanner.ts";
import type { Drawing } from "./drawing.ts";
import {
  areaOf,
  type Box,
  centreOf,
  encloses,
  grown,
  heightOf,
  intersection,
  touches,
  touchingGroups,
  union,
  widthOf,
} from "./geometry.ts";
import type { Run } from "./page.ts";
import type { SeenRun } from "./runs.ts";
import { isFaint, WHOLE_PAGE } from "./visibility.ts";

/** The ink on a page that its stored text does not account for, and that may be text all the same. */

/**
 * `key` is the same for the same ink in the same place on another page.
 * `run` is what a font that cannot be trusted stored for it.
 */
export type Ink = Patch & { key: string; run?: SeenRun };

const MAX_PIECES = 2000;
/** Up to this height a picture is a line or two of the text around it. */
const TALLEST_STRIP = 60;
/** Seals are at most 5 cm across. */
const LARGEST_SEAL = 145;
/** The share of the page's height, at each end, that holds its head and its number. */
const MARGIN = 0.1;
/** The outline of the simplest word has this many corners and control points. A bullet or an arrow has fewer. */
const [CORNERS_OF_CHARACTER, CORNERS_OF_WORD] = [10, 40];

/** `pictures` are read as pages of their own. `patches` lie among the page's text, and are read into it. */
export function unreadInk(drawing: Drawing, runs: SeenRun[], page: Box): { pictures: Ink[]; patches: Ink[] } {
  const known = runs.filter(({ isUnknown }) => !isUnknown);
  const covers = drawing.areas.filter(({ isOpaque }) => isOpaque);
  const isShown = (mark: Box & { order: number }): boolean =>
    !covers.some((cover) => cover.order > mark.order && encloses(cover, mark));
  const isFurniture = (box: Box): boolean =>
    known.length > 0 &&
    widthOf(box) < 0.35 * widthOf(page) &&
    (box.bottom < MARGIN * page.bottom || box.top > (1 - MARGIN) * page.bottom);

  const pictures = grouped(
    drawing.areas.filter((area) => area.picture && isShown(area)),
    1,
  )
    .map((group) => inkOf(intersection(union(group), page), group.map(({ picture }) => picture).join()))
    .filter((ink) => heightOf(ink) > 4 && widthOf(ink) > 4);
  const isLarge = (ink: Box): boolean =>
    (mayHoldPassage(widthOf(ink), heightOf(ink)) && heightOf(ink) > TALLEST_STRIP) ||
    areaOf(ink) > WHOLE_PAGE * areaOf(page);
  const strips = pictures.filter(
    (ink) =>
      !isLarge(ink) && (widthOf(ink) > Math.min(LARGEST_SEAL, 1.8 * heightOf(ink)) || neighbours(ink, known) > 0),
  );

  const figures = drawing.figures.filter(
    (figure) => !(isFaint(figure.paint) && heightOf(figure) > 20) && !figure.isFrame && isShown(figure),
  );
  const shapes = figures.some(({ corners }) => corners >= CORNERS_OF_CHARACTER) ? figures : [];
  const outlines = grouped(
    shapes.map((shape) => ({ ...shape, ...grown(shape, 5, 1) })),
    0,
  ).flatMap((group) => {
    const box = grown(union(group), -5, -1);
    const corners = group.reduce((sum, shape) => sum + (shape.corners > 6 ? shape.corners : 0), 0);
    const isEnough = corners >= (neighbours(box, known) > 0 ? CORNERS_OF_CHARACTER : CORNERS_OF_WORD);
    return isEnough && heightOf(box) > 4 ? [inkOf(box, corners)] : [];
  });

  const unknown = runs
    .filter(({ isUnknown }) => isUnknown)
    // On its own before a line, a glyph is a bullet.
    .map((run) => ({
      ...inkOf(run, run.text.length),
      run,
      isText: run.text.length > 1 || neighbours(run, known) > 1 || endsLine(run, known),
    }));
  const drawn = [...strips, ...outlines].map((ink) => ({
    ...ink,
    isInLine: neighbours(ink, known) > 0,
    isText: neighbours(ink, known) > 1,
  }));
  return { pictures: pictures.filter(isLarge), patches: [...unknown, ...drawn].filter((ink) => !isFurniture(ink)) };
}

function inkOf(box: Box, identity: string | number): Ink {
  const { left, top, right, bottom } = box;
  return { left, top, right, bottom, key: [identity, ...[left, top, right, bottom].map(Math.round)].join() };
}

function grouped<B extends Box>(boxes: B[], slack: number): B[][] {
  return boxes.length > MAX_PIECES ? [boxes] : touchingGroups(boxes, slack);
}

/** The runs that stand right beside a box in its line, if it is no taller than they are. */
function runsBeside(box: Box, runs: Run[]): Run[] {
  return runs.filter((run) => {
    const y = centreOf(run)[1];
    return heightOf(box) < 1.6 * heightOf(run) && y > box.top && y < box.bottom && touches(box, run, heightOf(run));
  });
}

/** On how many sides a box has text. */
function neighbours(box: Box, runs: Run[]): number {
  return new Set(runsBeside(box, runs).map((run) => run.left < box.left)).size;
}

function endsLine(box: Box, runs: Run[]): boolean {
  return runsBeside(box, runs).some((run) => run.left < box.left);
}
