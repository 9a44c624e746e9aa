import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import Tesseract from "tesseract.js";
import { type Bitmap, toPgm } from "./bitmap.ts";

/** `confidence` runs from 0 to 100. `top` and `bottom` are in the bitmap's pixels. */
export type Recognised = { text: string; confidence: number; top: number; bottom: number };

export type Recogniser = {
  read(bitmap: Bitmap, shape: "line" | "block"): Promise<Recognised[]>;
  stop(): Promise<unknown>;
};

const BORDER = 12;

export async function startRecogniser(): Promise<Recogniser> {
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/chi_sim/package.json"));
  const worker = await Tesseract.createWorker("chi_sim", Tesseract.OEM.LSTM_ONLY, {
    // With a local path and no cache, nothing is downloaded or written.
    langPath: join(data, "4.0.0_best_int"),
    cacheMethod: "none",
    // The failed call rejects too. Without a handler the error would also be thrown where nothing can catch it.
    errorHandler: () => undefined,
  });
  await worker.setParameters({ user_defined_dpi: "216", debug_file: "/dev/null", tessedit_do_invert: "0" });

  return {
    async read(bitmap, shape) {
      await worker.setParameters({
        tessedit_pageseg_mode: shape === "line" ? Tesseract.PSM.SINGLE_LINE : Tesseract.PSM.SINGLE_BLOCK,
      });
      const { data } = await worker.recognize(toPgm(bitmap, BORDER), {}, { text: false, blocks: true });
      const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs).flatMap((each) => each.lines);
      return lines.map(({ text, words, bbox }) => {
        const symbols = words.flatMap((word) => word.symbols);
        return {
          text: withChinesePunctuation(text),
          confidence:
            words.reduce((sum, word) => sum + word.confidence * word.symbols.length, 0) / Math.max(1, symbols.length),
          top: bbox.y0 - BORDER,
          bottom: bbox.y1 - BORDER,
        };
      });
    },
    stop: () => worker.terminate(),
  };
}

/** The model puts spaces between Chinese words, and knows most punctuation only in its Western form. */
function withChinesePunctuation(text: string): string {
  const joined = text.trim().replace(/(?<![A-Za-z]) +| +(?![A-Za-z])/g, "");
  if (!/\p{Script=Han}/u.test(joined)) return joined;
  return joined.replace(/[();?!]|(?<!\d)[,:]|[,:](?![\d/])/g, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
  );
}
