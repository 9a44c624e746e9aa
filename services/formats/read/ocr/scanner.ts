import type { Canvas } from "@napi-rs/canvas";
import { MAX_OCR_PAGES } from "#contract/values/limits.ts";
import type { Shortfall } from "../gaps.ts";
import type { Page } from "../pages/page.ts";
import { installed } from "../refusals.ts";
import type { Recogniser } from "./tesseract.ts";

/** A blank page has no runs and no shortfall. `isIllustration` says that what fell short is no passage of print. */
export type Scan = { page: Page; shortfall?: Shortfall; isIllustration: boolean };

/** Recognises the pages and pictures of one file, up to the limit. It loads nothing until the first one. */
export type Scanner = {
  scan(render: () => Promise<Canvas>, report: () => void): Promise<Scan>;
  close(): Promise<void>;
};

export function createScanner(): Scanner {
  let recogniser: Recogniser | undefined;
  let scanned = 0;
  return {
    async scan(render, report) {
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
    },
    async close() {
      await recogniser?.stop();
    },
  };
}
