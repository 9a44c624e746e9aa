import { createHash } from "node:crypto";
import type { Canvas } from "@napi-rs/canvas";
import { MAX_OCR_PAGES } from "#contract/common/files/limits.ts";
import type { Shortfall } from "../gaps.ts";
import type { Box } from "../pages/geometry.ts";
import type { Page, Run } from "../pages/page.ts";
import { damaged, installed } from "../refusals.ts";
import type { Recogniser } from "./tesseract.ts";

/**
 * A blank page has no runs and no shortfall, and neither has an illustration without print. `skipped` is ink that was
 * not read and is too doubtful to be a shortfall: something shaped like a `line` of words, or else any other `marks`.
 */
export type Scan = { page: Page; shortfall?: Shortfall; skipped?: "line" | "marks" };

/**
 * A `page` must be read whole. A `picture` may be an illustration, of which only lines of print matter. So do they in
 * a `remainder`, which is what is left of a picture once the text stored for it is taken out.
 */
export type ScanKind = "page" | "picture" | "remainder";

/**
 * Something small among a page's stored text. `isInLine` says that it stands right beside some, and `isText` that it
 * is text for certain, so that even a little of it is missed if it is not read.
 */
export type Patch = Box & { isInLine?: boolean; isText?: boolean };
export type PatchReading = { runs: Run[]; isMissed: boolean; isSkimmed?: boolean };

type Render = () => Promise<Canvas>;

/** Each picture's `Scan` as JSON, by the picture's SHA-256. */
export type PictureTexts = Map<string, string>;

/** A picture in `known` is not recognised again. Every picture of the file, known or not, is put in `met`. */
export type PictureCache = { known: PictureTexts; met: PictureTexts };

/** Recognises the pages and pictures of one file, up to the limit. It loads nothing until the first one. */
export type Scanner = {
  scan(render: Render, kind: ScanKind, report: () => void): Promise<Scan>;
  /** `render` draws `region`, in which the patches lie. Past the limit it gives nothing. */
  scanPatches(render: Render, region: Box, patches: Patch[], report: () => void): Promise<PatchReading[] | undefined>;
  scanPicture(file: Uint8Array | undefined, report: () => void): Promise<Scan>;
  close(): Promise<void>;
};

export function createScanner(
  { known, met }: PictureCache = { known: new Map(), met: new Map() },
  onStart?: () => void,
): Scanner {
  let started: Promise<Recogniser> | undefined;
  let scanned = 0;

  /** Looking for print is quick, so only what turns out to hold some counts towards the limit, or starts the model. */
  async function withinLimit<T>(
    isCounted: boolean,
    work: (read: Recogniser["read"]) => Promise<T>,
  ): Promise<T | undefined> {
    const isPastLimit = scanned >= MAX_OCR_PAGES;
    if (isCounted && isPastLimit) return undefined;
    let hasPrint = false;
    const result = await work(async (...request) => {
      hasPrint = true;
      if (isPastLimit) return [];
      if (!started) onStart?.();
      started ??= installed(import("./tesseract.ts").then(({ startRecogniser }) => startRecogniser()));
      return (await started).read(...request);
    });
    if (isCounted || hasPrint) scanned++;
    return isPastLimit && hasPrint ? undefined : result;
  }

  async function scan(render: Render, kind: ScanKind, report: () => void): Promise<Scan> {
    const { recognise } = await installed(import("./recognise.ts"));
    const result = await withinLimit(kind !== "remainder", async (read) =>
      recognise(await render(), kind, read, report),
    );
    const page = { number: 0, width: 0, height: 0, runs: [], rules: [], asides: [], ocr: true };
    return result ?? { page, shortfall: "pastLimit" };
  }

  async function scanPatches(
    render: Render,
    region: Box,
    patches: Patch[],
    report: () => void,
  ): Promise<PatchReading[] | undefined> {
    const { recognisePatches } = await installed(import("./patches.ts"));
    return withinLimit(false, async (read) => recognisePatches(await render(), region, patches, read, report));
  }

  async function scanPicture(file: Uint8Array | undefined, report: () => void): Promise<Scan> {
    if (!file) throw damaged();
    const hash = createHash("sha256").update(file).digest("base64");
    // A known picture counts towards the limit, so that a file's reading does not depend on the files before it.
    const text = met.get(hash) ?? (scanned < MAX_OCR_PAGES ? known.get(hash) : undefined);
    if (text) {
      if (!met.has(hash)) scanned++;
      met.set(hash, text);
      return JSON.parse(text);
    }
    const { asPage, decodePicture } = await installed(import("./decode.ts"));
    const result = await scan(async () => asPage(await decodePicture(file)), "picture", report);
    if (result.shortfall !== "pastLimit") met.set(hash, JSON.stringify(result));
    return result;
  }

  return {
    scan,
    scanPatches,
    scanPicture,
    close: async () =>
      void (await started?.then(
        ({ stop }) => stop(),
        () => undefined,
      )),
  };
}
