import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import Tesseract from "tesseract.js";
import { type Bitmap, toPgm } from "./bitmap.ts";
import { tidyRecognised } from "./punctuation.ts";

export type Recognised = {
  text: string;
  /** From 0 to 100, for the line as a whole. */
  confidence: number;
  /** How far short of 100 its least certain character falls. */
  doubt: number;
  /** In the bitmap's pixels. */
  top: number;
  bottom: number;
};

export type Read = (bitmap: Bitmap, shape: "line" | "block") => Promise<Recognised[]>;
export type Recogniser = { read: Read; stop: () => Promise<unknown> };

const BORDER = 12;

export async function startRecogniser(): Promise<Recogniser> {
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/chi_sim/package.json"));
  const worker = await new Promise<Tesseract.Worker>((resolve, reject) => {
    // With a local path and no cache, nothing is downloaded or written. Without an error handler, a failed start
    // never settles, and later errors are thrown where nothing can catch them.
    const options = { langPath: join(data, "4.0.0_best_int"), cacheMethod: "none", errorHandler: reject };
    Tesseract.createWorker("chi_sim", Tesseract.OEM.LSTM_ONLY, options).then(resolve, reject);
  });
  await worker.setParameters({ user_defined_dpi: "216", debug_file: "/dev/null", tessedit_do_invert: "0" });

  return {
    async read(bitmap, shape) {
      await worker.setParameters({
        tessedit_pageseg_mode: shape === "line" ? Tesseract.PSM.SINGLE_LINE : Tesseract.PSM.SINGLE_BLOCK,
      });
      const { data } = await worker.recognize(toPgm(bitmap, BORDER), {}, { text: false, blocks: true });
      const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((each) => each.lines);
      return lines
        .filter(({ text }) => text.trim())
        .map(({ text, words, bbox }) => {
          const symbols = words.flatMap((word) => word.symbols);
          return {
            text: tidyRecognised(text),
            confidence:
              words.reduce((sum, word) => sum + word.confidence * word.symbols.length, 0) / Math.max(1, symbols.length),
            doubt: 100 - Math.min(99, ...symbols.map(({ confidence }) => confidence)),
            top: bbox.y0 - BORDER,
            bottom: bbox.y1 - BORDER,
          };
        });
    },
    stop: () => worker.terminate(),
  };
}
