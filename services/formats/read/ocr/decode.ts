import { type Canvas, createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import UTIF from "utif2";
import { MAX_IMAGE_MEGAPIXELS } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { damaged, saveAs } from "../refusals.ts";
import { blankCanvas, scaleFor } from "./canvas.ts";
import { declaredPixels, isIncomplete, pictureKind } from "./picture-header.ts";
import { decodesSafely } from "./trial-decode.ts";

export type Decoded = Canvas | Image;

const A4_WIDTH = 595;
const TIFF_COMPRESSIONS = new Set([1, 2, 3, 4, 5, 6, 7, 8, 32773, 32946]);

/** A picture file's pages. Only TIFF has more than one. */
export function framesOf(file: Buffer): (() => Promise<Decoded>)[] {
  const kind = pictureKind(file);
  if (!kind || isIncomplete(file, kind)) throw damaged();
  if (kind === "tiff") return tiffFrames(file);
  checkSize(declaredPixels(file, kind));
  return [
    async () => {
      if (!(await decodesSafely(file))) throw damaged();
      return loadImage(file);
    },
  ];
}

export async function decodePicture(bytes: Uint8Array | undefined): Promise<Decoded> {
  const [first] = bytes ? framesOf(Buffer.from(bytes)) : [];
  if (!first) throw damaged();
  return first();
}

/** A picture states no trustworthy size, so it is taken for a sheet of A4, or a strip of one. */
export function asPage(picture: Decoded): Canvas {
  const { width, height } = picture;
  const isLandscapeSheet = width > height && width < 1.6 * height;
  const points = Math.min(1, A4_WIDTH / (isLandscapeSheet ? height : width));
  const sheet = { left: 0, top: 0, right: width * points, bottom: height * points };
  const canvas = blankCanvas(sheet, scaleFor(sheet));
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function checkSize(pixels: number): void {
  if (pixels > MAX_IMAGE_MEGAPIXELS * 1e6)
    throw new Refusal(notice("file.imageTooLarge", { megapixels: MAX_IMAGE_MEGAPIXELS }));
}

function tiffFrames(file: Buffer): (() => Promise<Decoded>)[] {
  checkTiffDirectories(file);
  return UTIF.decode(file).map((frame) => async () => {
    const tag = (id: number): number[] => {
      const values = frame[`t${id}`];
      return typeof values === "object" ? [...values].map(Number) : [];
    };
    const [[width = 0], [height = 0], [compression = 1], lengths] = [tag(256), tag(257), tag(259), tag(279)];
    checkSize(width * height);
    // UTIF prints to standard output when it meets tiles, and gives a black page for a compression that it lacks.
    if (tag(322).length > 0 || !TIFF_COMPRESSIONS.has(compression))
      throw saveAs("TIFF (tiled / JPEG 2000 / JBIG)", "PDF, PNG");
    const isCut = tag(273).some((offset, strip) => offset + (lengths[strip] ?? 0) > file.length);
    if (width * height === 0 || isCut || (tag(258)[0] ?? 1) * (tag(277)[0] ?? 1) > 64) throw damaged();

    const decoded = { ...frame };
    UTIF.decodeImage(file, decoded);
    const canvas = createCanvas(width, height);
    const pixels = canvas.getContext("2d").createImageData(width, height);
    pixels.data.set(UTIF.toRGBA8(decoded));
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return canvas;
  });
}

/** UTIF would follow a loop of directories, or a wild count of values, until memory ran out. */
function checkTiffDirectories(file: Buffer): void {
  const read = (at: number, bytes: number): number =>
    file[0] === 0x49 ? file.readUIntLE(at, bytes) : file.readUIntBE(at, bytes);
  const seen = new Set<number>();
  for (let at = read(4, 4); at !== 0; at = read(at + 2 + 12 * read(at, 2), 4)) {
    if (seen.has(at)) throw damaged();
    seen.add(at);
    for (let entry = 0; entry < read(at, 2); entry++) if (read(at + 6 + 12 * entry, 4) > file.length) throw damaged();
  }
}
