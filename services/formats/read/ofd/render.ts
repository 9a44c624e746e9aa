import { type Canvas, Path2D } from "@napi-rs/canvas";
import { blankCanvas, scaleFor } from "../ocr/canvas.ts";
import { decodePicture } from "../ocr/decode.ts";
import { BLACK, type Paint } from "../pages/drawing.ts";
import { type Box, compose, type Matrix, placeOfPicture, touches } from "../pages/geometry.ts";

/** What may show text that the page does not store: a picture, or characters turned into outlines and their ground. */
export type Mark = { matrix: Matrix; alpha: number } & (
  | { picture: () => Uint8Array | undefined }
  | { outline: string; isEvenOdd: boolean; colour: Paint["colour"] }
);

export async function render(marks: readonly Mark[], region: Box): Promise<Canvas> {
  const scale = scaleFor(region);
  const canvas = blankCanvas(region, scale);
  const context = canvas.getContext("2d");
  for (const mark of marks) {
    context.setTransform(...compose([scale, 0, 0, scale, -region.left * scale, -region.top * scale], mark.matrix));
    context.globalAlpha = mark.alpha;
    if ("outline" in mark) {
      context.fillStyle = `rgb(${(mark.colour ?? BLACK).map(Math.round).join()})`;
      context.fill(new Path2D(mark.outline), mark.isEvenOdd ? "evenodd" : "nonzero");
    } else if (touches(placeOfPicture(mark.matrix), region, 0))
      context.drawImage(await decodePicture(mark.picture()), 0, 0, 1, 1);
  }
  context.globalAlpha = 1;
  return canvas;
}
