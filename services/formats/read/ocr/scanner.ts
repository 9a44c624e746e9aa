import type { Canvas } from "@napi-rs/canvas";
import { MAX_OCR_PAGES } from "#contract/values/limits.ts";
import type { Shortfall } from "../gaps.ts";
import type { Page } from "../pages/page.ts";
import type { Recogniser } from "./tesseract.ts";

/** A blank page has no runs and no shortfall. `isPhotograph` says that an unread picture looks nothing like print. */
export type Scan = { page: Page; shortfall?: Shortfall; isPhotograph: boolean };

/** Recognises the pages and pictures of one file, up to the limit. It loads nothing until the first one. */
export type Scanner = {
  scan(render: () => Promise<Canvas>, report: () => void): Promise<Scan>;
  close(): Promise<void>;
};

export function createScanner(limit = MAX_OCR_PAGES): Scanner {
  let recogniser: Recogniser | undefined;
  let scanned = 0;
  return {
    async scan(render, report) {
      if (scanned >= limit) {
        const page = { number: 0, width: 0, height: 0, runs: [], rules: [], asides: [], ocr: true };
        return { page, shortfall: "pastLimit", isPhotograph: false };
      }
      const canvas = await render();
      scanned++;
      const [{ recognise }, { startRecogniser }] = await Promise.all([
        import("./recognise.ts"),
        import("./tesseract.ts"),
      ]);
      recogniser ??= await startRecogniser();
      return recognise(canvas, recogniser, report);
    },
    async close() {
      await recogniser?.stop();
    },
  };
}
