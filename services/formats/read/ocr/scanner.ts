import { createHash } from "node:crypto";
import type { Canvas } from "@napi-rs/canvas";
import { MAX_OCR_PAGES } from "#contract/values/limits.ts";
import type { Shortfall } from "../gaps.ts";
import type { Page } from "../pages/page.ts";
import { damaged, installed } from "../refusals.ts";
import type { Recogniser } from "./tesseract.ts";

/** A blank page has no runs and no shortfall. `isIllustration` says that what fell short is no passage of print. */
export type Scan = { page: Page; shortfall?: Shortfall; isIllustration: boolean };

/** Each picture's `Scan` as JSON, by the picture's SHA-256. */
export type PictureTexts = Map<string, string>;

/** A picture in `known` is not recognised again. Every picture of the file, known or not, is put in `met`. */
export type PictureCache = { known: PictureTexts; met: PictureTexts };

/** Recognises the pages and pictures of one file, up to the limit. It loads nothing until the first one. */
export type Scanner = {
  scan(render: () => Promise<Canvas>, report: () => void): Promise<Scan>;
  scanPicture(file: Uint8Array | undefined, report: () => void): Promise<Scan>;
  close(): Promise<void>;
};

export function createScanner({ known, met }: PictureCache = { known: new Map(), met: new Map() }): Scanner {
  let recogniser: Recogniser | undefined;
  let scanned = 0;

  async function scan(render: () => Promise<Canvas>, report: () => void): Promise<Scan> {
    if (scanned >= MAX_OCR_PAGES) {
      const page = { number: 0, width: 0, height: 0, runs: [], rules: [], asides: [], ocr: true };
      return { page, shortfall: "pastLimit", isIllustration: false };
    }
    const canvas = await render();
    scanned++;
    const { recognise } = await installed(import("./recognise.ts"));
    const { startRecogniser } = await installed(import("./tesseract.ts"));
    recogniser ??= await installed(startRecogniser());
    return recognise(canvas, recogniser, report);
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
    const result = await scan(async () => asPage(await decodePicture(file)), report);
    if (result.shortfall !== "pastLimit") met.set(hash, JSON.stringify(result));
    return result;
  }

  return { scan, scanPicture, close: async () => void (await recogniser?.stop()) };
}
