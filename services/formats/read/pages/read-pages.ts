import type { Canvas } from "@napi-rs/canvas";
import { type Notice, notice, Refusal } from "#contract/notices/index.ts";
import { MAX_CHARACTERS, MAX_PAGES } from "#contract/values/limits.ts";
import { type Content, mayHoldPassage, type OnProgress } from "../content.ts";
import { pageGaps, type Shortfall, type Shortfalls } from "../gaps.ts";
import type { Scanner } from "../ocr/scanner.ts";
import { damaged, tooLong } from "../refusals.ts";
import { looksGarbled } from "../text/encoding.ts";
import { areaOf, type Box, centreOf, contains, heightOf, touchingGroups, union, widthOf } from "./geometry.ts";
import { layOut } from "./layout.ts";
import { countCharacters, type Page } from "./page.ts";

/** A page's stored text, and the signs that it shows more text than it stores. */
export type StoredPage = {
  page: Page;
  pictures: Box[];
  /** How many curves are drawn. Text turned into outlines takes dozens for each character. */
  curves: number;
  /** How many characters are drawn, whether or not the file says which they are. */
  glyphs: number;
  /** Whether `render` draws the stored text too. */
  rendersText: boolean;
  /** Whether part of the page had to be skipped. */
  isFlawed: boolean;
  render(region: Box): Promise<Canvas>;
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
      const { page, shortfall } = await readPage(await load(number), scanner, report);
      if (page) pages.push(page);
      if (shortfall) shortfalls.set(number, shortfall);
      characters += countCharacters(page?.runs ?? []);
    } catch (error) {
      if (error instanceof Refusal && error.notice.key !== "file.damaged") throw error;
      if (++failures === count) throw damaged(error);
      shortfalls.set(number, "unread");
    }
    if (characters > MAX_CHARACTERS) throw tooLong();
  }
  return { content: layOut(pages), gaps: pageGaps(shortfalls) };
}

async function readPage(
  stored: StoredPage,
  scanner: Scanner,
  report: () => void,
): Promise<{ page?: Page; shortfall?: Shortfall }> {
  const { page } = stored;
  const whole: Box = { left: 0, top: 0, right: page.width, bottom: page.height };
  const characters = countCharacters(page.runs);
  const pictures = picturesWithoutText(stored);
  const garbled = isGarbled(stored);
  const isPicture =
    garbled ||
    stored.curves > CURVES_PER_CHARACTER * (4 + characters / 4) ||
    pictures.some((box) => areaOf(box) > 0.6 * areaOf(whole)) ||
    (characters === 0 && stored.pictures.length > 0);

  let shortfall: Shortfall | undefined = stored.isFlawed ? "unsure" : undefined;
  for (const region of isPicture ? [whole] : pictures) {
    const scan = await scanner.scan(() => stored.render(region), report);
    const scanned = { ...scan.page, number: page.number };
    const found = countCharacters(scanned.runs);
    if (garbled)
      return found > 0 ? { page: scanned, shortfall: scan.shortfall } : { shortfall: scan.shortfall ?? "unread" };
    // A photograph beside text is an illustration. One that is all the page has may be a bad shot of a document.
    if (!scan.isPhotograph || characters < 10) shortfall = scan.shortfall ?? shortfall;
    if (!isPicture || (characters > 0 && !stored.rendersText)) {
      page.asides.push({ top: region.top, content: layOut([scanned]) });
      if (stored.rendersText && !scan.shortfall)
        page.runs = page.runs.filter((run) => !contains(region, centreOf(run)));
    } else if (found > (characters > 0 ? 1.2 * characters + 5 : 0)) return { page: scanned, shortfall };
  }
  return { page: characters > 0 || page.asides.length > 0 || !shortfall ? page : undefined, shortfall };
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
