import { blankDrawing } from "../pages/drawing.ts";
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
      const picture = { left: 0, top: 0, right: 595, bottom: 842, order: 0, isOpaque: true, picture: `${number}` };
      return {
        width: picture.right,
        height: picture.bottom,
        draw: () => ({ ...blankDrawing(), areas: [picture] }),
        render: async () => asPage(await decode()),
      };
    },
  };
}
