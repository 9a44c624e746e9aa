import type { PageSource } from "../pages/read-pages.ts";
import { damaged } from "../refusals.ts";
import { asPage, framesOf } from "./decode.ts";

/** A picture file, as pages that store no text. */
export function imagePages(file: Buffer): PageSource {
  const frames = framesOf(file);
  return {
    count: frames.length,
    async load(number) {
      const decode = frames[number - 1];
      if (!decode) throw damaged();
      return {
        page: { number, width: 1, height: 1, runs: [], rules: [], asides: [], ocr: true },
        pictures: [{ left: 0, top: 0, right: 1, bottom: 1 }],
        curves: 0,
        glyphs: 0,
        isFlawed: () => false,
        render: async () => asPage(await decode()),
      };
    },
  };
}
