import type { Canvas } from "@napi-rs/canvas";
import { type Notice, notice, Refusal } from "#contract/notices/index.ts";
import { MAX_CHARACTERS, MAX_PAGES } from "#contract/values/limits.ts";
import { type Content, mayHoldPassage, type OnProgress } from "../content.ts";
import { pageGaps, type Shortfall, type Shortfalls } from "../gaps.ts";
import type { Scan, Scanner } from "../ocr/scanner.ts";
import { damaged, tooLong } from "../refusals.ts";
import { looksGarbled } from "../text/encoding.ts";
import { areaOf, type Box, centreOf, contains, heightOf, touchingGroups, union, widthOf } from "./geometry.ts";
import { layOut } from "./layout.ts";
import { countCharacters, type Page } from "./page.ts";

/** A page's stored text, and the signs that it shows more text than it stores. */
export type StoredPage = {
  page: Page;
  /** Text that lies over the page, and so stands whether the page itself is read or recognised. */
  filledIn?: Page["asides"];
  pictures: Box[];
  /** How many curves are drawn. Text turned into outlines takes dozens for each character. */
  curves: number;
  /** How many characters are drawn, whether or not the file says which they are. */
  glyphs: number;
  /** Whether some of the page, so far, could not be decoded. */
  isFlawed(): boolean;
  /** Draws a region for recognition, without the text in the boxes `except`, which is known already. */
  render(region: Box, except: Box[]): Promise<Canvas>;
};

export type PageSource = { count: number; load(number: number): Promise<StoredPage> };
export type Pages = { content: Content; gaps: Notice[] };

const CURVES_PER_CHARACTER = 25;
const MAX_PICTURE_PIECES = 2000;

export async function readPages({ count, load }: PageSource, scanner: Scanner, onProgress: OnProgress): Promise<Pages> {
  if (count > MAX_PAGES) throw new Refusal(notice("file.tooManyPages", { pages: MAX_PAGES }));
  const pages: Page[] = [];
  const shortfalls: Shortfalls = new Map();
  let characters = 0;
  let failures = 0;

  for (let number = 1; number <= count; number++) {
    const report = (): void => onProgress({ page: number, pages: count });
    report();
    try {
      const stored = await load(number);
      const { layers, shortfall } = await readPage(stored, scanner, report);
      layers[0]?.asides.push(...(stored.filledIn ?? []));
      const found = countCharacters(layers.flatMap(({ runs }) => runs));
      const flaw = found > 0 ? "unsure" : "unread";
      if (shortfall || stored.isFlawed()) shortfalls.set(number, shortfall ?? flaw);
      if (found > 0 || !shortfalls.has(number)) pages.push(...layers);
      characters += found;
    } catch (error) {
      if (error instanceof Refusal && error.notice.key !== "file.damaged") throw error;
      if (++failures === count) throw damaged(error);
      shortfalls.set(number, "unread");
    }
    if (characters > MAX_CHARACTERS) throw tooLong();
  }
  return { content: layOut(pages), gaps: pageGaps(shortfalls) };
}

/** A page can give two layers: the text that it stores, and what was recognised beside that. */
async function readPage(
  stored: StoredPage,
  scanner: Scanner,
  report: () => void,
): Promise<{ layers: Page[]; shortfall?: Shortfall }> {
  const { page } = stored;
  const whole: Box = { left: 0, top: 0, right: page.width, bottom: page.height };
  const scan = async (region: Box, except: Box[]): Promise<Scan> => {
    const result = await scanner.scan(() => stored.render(region, except), report);
    return { ...result, page: { ...result.page, number: page.number } };
  };

  if (isGarbled(stored)) {
    const { page: scanned, shortfall } = await scan(whole, []);
    return { layers: [scanned], shortfall: shortfall ?? (scanned.runs.length > 0 ? undefined : "unread") };
  }

  const characters = countCharacters(page.runs);
  if (page.ocr && characters > 0) return { layers: [page] };
  const pictures = picturesWithoutText(stored);
  const isScan =
    pictures.some((box) => areaOf(box) > 0.6 * areaOf(whole)) || (characters === 0 && stored.pictures.length > 0);
  if (isScan || stored.curves > CURVES_PER_CHARACTER * (4 + characters / 4)) {
    const { page: scanned, shortfall, isIllustration } = await scan(whole, page.runs);
    const found = countCharacters(scanned.runs);
    // Beside real text, this is a cover's artwork or a drawing. On its own it may be a bad shot of a document.
    const isOrnament = characters >= 10 && (isIllustration || (!isScan && found === 0 && shortfall === "unread"));
    if (isOrnament) return { layers: [page] };
    return { layers: found > characters ? [scanned, page] : [page, scanned], shortfall };
  }

  let shortfall: Shortfall | undefined;
  for (const region of pictures) {
    const result = await scan(region, page.runs);
    if (result.isIllustration) continue;
    page.asides.push({ top: region.top, content: layOut([result.page]) });
    shortfall ??= result.shortfall;
  }
  return { layers: [page], shortfall };
}

/** Large pictures with next to no stored text over them. A scan is often stored in strips, which count as one. */
function picturesWithoutText({ page, pictures }: StoredPage): Box[] {
  const groups = pictures.length > MAX_PICTURE_PIECES ? [pictures] : touchingGroups(pictures, 1);
  return groups
    .map(union)
    .map((box) => ({
      left: Math.max(0, box.left),
      top: Math.max(0, box.top),
      right: Math.min(page.width, box.right),
      bottom: Math.min(page.height, box.bottom),
    }))
    .filter((box) => {
      const over = page.runs.filter((run) => contains(box, centreOf(run)));
      const covered = over.reduce((sum, run) => sum + areaOf(run), 0);
      return mayHoldPassage(widthOf(box), heightOf(box)) && covered < 0.05 * areaOf(box);
    });
}

/** A font without a true map to Unicode shows the right shapes, while its stored text is nonsense or missing. */
function isGarbled({ page, glyphs }: StoredPage): boolean {
  const text = page.runs
    .map((run) => run.text)
    .join("")
    .replace(/[\s._…·-]/g, "");
  if (glyphs > 2 * countCharacters(page.runs) + 10) return true;
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / Math.max(10, text.length);
  const strange = share(
    /[^ -~°±×÷\u0391-\u03c9\u2010-\u27bf\u2e80-\u303f\u3200-\u33ff\u4e00-\u9fff\uf020-\uf0ff\ufe30-\uffe6]/g,
  );
  return strange > 0.15 || (share(/[\u4e00-\u9fff]/g) === 0 && share(/[!-'*+;-@[-`{-~]/g) > 0.2) || looksGarbled(text);
}
