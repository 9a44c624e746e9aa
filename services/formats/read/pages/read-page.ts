import type { Canvas } from "@napi-rs/canvas";
import type { Shortfall } from "../gaps.ts";
import type { Scanner } from "../ocr/scanner.ts";
import { UNKNOWN } from "./fonts.ts";
import { placeFields } from "./forms.ts";
import {
  areaOf,
  type Box,
  centreOf,
  contains,
  grown,
  heightOf,
  intersection,
  touches,
  union,
  widthOf,
} from "./geometry.ts";
import { layOut } from "./layout.ts";
import { countCharacters, type Page, type Run } from "./page.ts";
import type { Overlay, SeenRun } from "./runs.ts";
import { type StoredPage, upright } from "./stored-page.ts";
import { type Ink, unreadInk } from "./unread-ink.ts";
import { WHOLE_PAGE } from "./visibility.ts";

/** `settled` has the key of the ink that earlier pages had, such as a letterhead, which is not read again. */
export type Tools = { scanner: Scanner; report: () => void; settled: Set<string> };

/** A page can give two layers: the text that it stores, and what was recognised in a picture of all of it. */
export type PageReading = { layers: Page[]; overlays: Overlay[]; shortfall?: Shortfall; isSkimmed: boolean };

/** Stored text that covers less of a picture than this is a scrap or a caption, and does not tell what it shows. */
const SCRAP = 0.02;
/** With fewer characters than this, a page has no text of its own. */
const OWN_TEXT = 10;
/** In points. Text that is larger may lie over a scan's lines, and must not be taken to account for them. */
const LARGEST_TEXT = 26;

/** A page in the course of being read. `known` is the stored text that is trusted so far. */
type Work = Tools & {
  page: Page;
  layers: Page[];
  known: SeenRun[];
  isSkimmed: boolean;
  render(region: Box, except: Box[]): Promise<Canvas>;
};

/** Takes the text that a page stores, and recognises whatever ink that text does not account for. */
export async function readPage(stored: StoredPage, number: number, tools: Tools): Promise<PageReading> {
  const { page, runs: all, overlays, fields, drawing, view } = upright(stored, number);
  const whole: Box = { left: 0, top: 0, right: page.width, bottom: page.height };
  const isLayerSound = isChinese(all.filter(({ look }) => look === "hidden"));
  const runs = all.filter(({ look, isUnknown }) => look !== "hidden" || (isLayerSound && !isUnknown));
  const work: Work = {
    ...tools,
    page,
    layers: [page],
    isSkimmed: false,
    known: runs.filter(({ isUnknown }) => !isUnknown),
    render: async (region, except) => whiteOut(await stored.render(region, view), region, [...except, ...fields]),
  };

  const { pictures, patches } = unreadInk(drawing, runs, whole);
  const isNew = ({ key, run }: Ink): boolean => Boolean(run) || !hasOwnText(work) || !tools.settled.has(key);
  const isInField = (ink: Ink): boolean => fields.some((field) => contains(field, centreOf(ink)));
  const shortfalls: (Shortfall | undefined)[] = [];
  if (runs.length === 0 && pictures.length + patches.length > 0) {
    // With no text to say which way up it is, all of the page is taken for a scan.
    shortfalls.push(await readPicture(whole, whole, [], work));
  } else {
    for (const picture of pictures.filter(isNew)) shortfalls.push(await readPicture(picture, whole, patches, work));
    shortfalls.push(
      await readPatches(
        patches.filter((ink) => isNew(ink) && !isInField(ink)),
        whole,
        work,
      ),
    );
  }
  for (const { key } of [...pictures, ...patches]) tools.settled.add(key);

  page.runs = [...page.runs, ...work.known.filter(({ text }) => text.trim())];
  page.ocr = countCharacters(page.runs.filter(({ ocr }) => ocr)) > 0.9 * countCharacters(page.runs);
  placeFields(fields, page);
  return { layers: work.layers, overlays, shortfall: shortfalls.find(Boolean), isSkimmed: work.isSkimmed };
}

/** A scanner that was set to another language leaves nonsense behind its picture. */
function isChinese(runs: Run[]): boolean {
  return (
    runs.reduce((sum, { text }) => sum + (text.match(/\p{Script=Han}/gu)?.length ?? 0), 0) > 0.2 * countCharacters(runs)
  );
}

function hasOwnText({ known }: Work): boolean {
  return countCharacters(known.filter(({ look }) => look === "plain")) >= OWN_TEXT;
}

async function readPicture(picture: Box, whole: Box, patches: Ink[], work: Work): Promise<Shortfall | undefined> {
  const { page, layers, scanner, report } = work;
  const over = work.known.filter(
    (run) => touches(run, picture, 0) && run.look !== "faint" && heightOf(run) <= LARGEST_TEXT,
  );
  const isScrap = (runs: Run[]): boolean => runs.reduce((sum, run) => sum + areaOf(run), 0) < SCRAP * areaOf(picture);
  const hidden = over.filter(({ look }) => look === "hidden");
  const scraps = new Set(isScrap(hidden) ? hidden : []);
  const trusted = over.filter((run) => !scraps.has(run));
  // A scanner places its text only roughly on the print.
  const except = trusted.map((run) =>
    grown(run, run.look === "hidden" ? 0.3 * heightOf(run) : 1 + 0.05 * heightOf(run)),
  );

  const isWhole = areaOf(picture) > WHOLE_PAGE * areaOf(whole);
  const kind = isScrap(trusted) ? (hasOwnText(work) ? "picture" : "page") : "remainder";
  const scan = await scanner.scan(() => work.render(isWhole ? whole : picture, [...except, ...patches]), kind, report);
  if (scan.skipped) work.isSkimmed = true;
  const stored = new Set(work.known.flatMap((run) => (scraps.has(run) ? [] : [run.text])));
  const scanned = { ...scan.page, number: page.number, runs: scan.page.runs.filter(({ text }) => !stored.has(text)) };
  if (scanned.runs.length === 0) return scan.shortfall;

  work.known = work.known.filter((run) => !scraps.has(run));
  if (!isWhole) page.asides.push({ ...grown(picture, 0), content: layOut([scanned]) });
  else if (countCharacters(scanned.runs) > countCharacters(work.known)) layers.unshift(scanned);
  else layers.push(scanned);
  return scan.shortfall;
}

/** Reads what lies among the stored text into its lines. */
async function readPatches(patches: Ink[], whole: Box, work: Work): Promise<Shortfall | undefined> {
  if (patches.length === 0) return undefined;
  const { page, known, scanner, report } = work;
  const region = intersection(grown(union(patches), 12), whole);
  const except = known.filter(({ look }) => look === "plain");
  const readings = await scanner.scanPatches(() => work.render(region, except), region, patches, report);
  if (!readings) return "pastLimit";

  if (readings.some(({ isSkimmed }) => isSkimmed)) work.isSkimmed = true;
  let isLacking = false;
  for (const [index, { runs, isMissed }] of readings.entries()) {
    const stored = patches[index]?.run;
    const text = runs.map((run) => run.text).join("");
    isLacking ||= isMissed;
    if (!stored) page.runs.push(...runs);
    // Where it was a figure or a decimal point, the rest must not close up over it.
    else if (text || (isMissed && known.length > 0)) page.runs.push({ ...stored, text: text || UNKNOWN, ocr: true });
  }
  if (!isLacking) return undefined;
  return page.runs.length + known.length > 0 ? "unsure" : "unread";
}

function whiteOut(canvas: Canvas, region: Box, boxes: Box[]): Canvas {
  const scale = canvas.width / widthOf(region);
  const context = canvas.getContext("2d");
  context.setTransform(scale, 0, 0, scale, -region.left * scale, -region.top * scale);
  context.fillStyle = "white";
  for (const box of boxes) context.fillRect(box.left, box.top, widthOf(box), heightOf(box));
  context.resetTransform();
  return canvas;
}
