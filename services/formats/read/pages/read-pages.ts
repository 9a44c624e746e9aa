import { MAX_CHARACTERS, MAX_PAGES } from "#contract/common/files/limits.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { type Content, marginNotes, type OnProgress, paragraph } from "../content.ts";
import { pageGaps, type Shortfalls } from "../gaps.ts";
import type { Scanner } from "../ocr/scanner.ts";
import { damaged, tooLong } from "../refusals.ts";
import { layOut } from "./layout.ts";
import { countCharacters, type Page } from "./page.ts";
import { readPage } from "./read-page.ts";
import type { Overlay } from "./runs.ts";
import type { StoredPage } from "./stored-page.ts";

/** `annexes` are the files attached to the document. */
export type PageSource = { count: number; load(number: number): Promise<StoredPage>; annexes?: Content };
export type Pages = { content: Content; gaps: Notice[] };

/** A watermark names an office or a person, or gives a warning, in no more different characters than this. */
const LONGEST_WATERMARK = 24;

export async function readPages(
  { count, load, annexes = [] }: PageSource,
  scanner: Scanner,
  onProgress: OnProgress,
): Promise<Pages> {
  if (count > MAX_PAGES) throw new Refusal(notice("file.tooManyPages", { pages: MAX_PAGES }));
  const pages: Page[] = [];
  const shortfalls: Shortfalls = new Map();
  const overlays: (Overlay & { page: number })[] = [];
  const pinned: Content = [];
  const skimmed: Content = [];
  const settled = new Set<string>();
  let characters = 0;
  let failures = 0;

  for (let number = 1; number <= count; number++) {
    const report = (): void => onProgress({ page: number, pages: count });
    report();
    try {
      const stored = await load(number);
      pinned.push(...(stored.annexes ?? []));
      const {
        layers,
        shortfall,
        isSkimmed,
        overlays: over,
      } = await readPage(stored, number, { scanner, report, settled });
      for (const overlay of over) overlays.push({ ...overlay, page: number });
      const found = countCharacters(layers.flatMap(({ runs }) => runs));
      const flaw = found > 0 ? "unsure" : "unread";
      if (shortfall || stored.isFlawed?.()) shortfalls.set(number, shortfall ?? flaw);
      else if (isSkimmed) skimmed.push({ kind: "skimmed", page: number });
      if (found > 0 || !shortfalls.has(number)) pages.push(...layers);
      characters += found;
    } catch (error) {
      if (error instanceof Refusal && error.notice.key !== "file.damaged") throw error;
      if (++failures === count) throw damaged(error);
      shortfalls.set(number, "unread");
    }
    if (characters > MAX_CHARACTERS) throw tooLong();
  }
  return {
    content: [...layOut(pages), ...skimmed, ...withoutWatermarks(overlays), ...pinned, ...annexes],
    gaps: pageGaps(shortfalls),
  };
}

/** Text that lay across a page follows the document, once, unless it is a watermark that says too little to be a clause. */
function withoutWatermarks(overlays: (Overlay & { page: number })[]): Content {
  const pages = new Map<string, number>();
  const watermarks = new Set<string>();
  for (const { text, isWatermark, page } of overlays) {
    const isShort =
      new Set(text.replace(/[ -~]/g, "")).size <= LONGEST_WATERMARK && marginNotes([paragraph(text)]).length === 0;
    if (isShort && (isWatermark || pages.has(text))) watermarks.add(text);
    if (!pages.has(text)) pages.set(text, page);
  }
  return [...pages].flatMap(([text, page]) => (watermarks.has(text) ? [] : [{ ...paragraph(text), page }]));
}
