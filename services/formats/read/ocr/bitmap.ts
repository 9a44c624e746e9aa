import type { Box } from "../pages/geometry.ts";

/** Grey pixels, row by row, from 0 for black to 255 for white. */
export type Bitmap = { width: number; height: number; grey: Uint8Array };

export const WHITE = 255;
/** Anything darker is ink. */
export const INK = 150;

export function wholeOf({ width, height }: Bitmap): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

function clip({ width, height }: Bitmap, box: Box): Box {
  const within = (value: number, limit: number): number => Math.max(0, Math.min(limit, Math.round(value)));
  const [left, top] = [within(box.left, width), within(box.top, height)];
  return {
    left,
    top,
    right: Math.max(left, within(box.right, width)),
    bottom: Math.max(top, within(box.bottom, height)),
  };
}

export function crop(source: Bitmap, box: Box): Bitmap {
  const { left, top, right, bottom } = clip(source, box);
  const [width, height] = [right - left, bottom - top];
  const grey = new Uint8Array(width * height);
  for (let y = top; y < bottom; y++)
    grey.set(source.grey.subarray(y * source.width + left, y * source.width + right), (y - top) * width);
  return { width, height, grey };
}

export function erase(bitmap: Bitmap, box: Box): void {
  const { left, top, right, bottom } = clip(bitmap, box);
  for (let y = top; y < bottom; y++) bitmap.grey.fill(WHITE, y * bitmap.width + left, y * bitmap.width + right);
}

/** How much ink each row holds. */
export function inkByRow({ width, height, grey }: Bitmap): number[] {
  return Array.from({ length: height }, (_, y) => {
    let ink = 0;
    for (let at = y * width; at < (y + 1) * width; at++) if ((grey[at] ?? WHITE) < INK) ink++;
    return ink;
  });
}

export function countInk(bitmap: Bitmap): number {
  return inkByRow(bitmap).reduce((sum, ink) => sum + ink, 0);
}

export function transpose({ width, height, grey }: Bitmap): Bitmap {
  const turned = new Uint8Array(grey.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) turned[x * height + y] = grey[y * width + x] ?? WHITE;
  return { width: height, height: width, grey: turned };
}

export function widen(source: Bitmap, factor: number): Bitmap {
  const width = Math.round(source.width * factor);
  const grey = Uint8Array.from({ length: width * source.height }, (_, at) => {
    const x = Math.min(source.width - 1, (at % width) / factor);
    const row = Math.floor(at / width) * source.width;
    const [left = WHITE, right = WHITE] = [source.grey[row + Math.floor(x)], source.grey[row + Math.ceil(x)]];
    return left + (right - left) * (x % 1);
  });
  return { width, height: source.height, grey };
}

/** Turns clockwise about the centre. */
export function rotate(source: Bitmap, degrees: number): Bitmap {
  if (degrees === 0) return source;
  const isSideways = Math.abs(Math.round(degrees / 90)) % 2 === 1;
  const [width, height] = isSideways ? [source.height, source.width] : [source.width, source.height];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const grey = new Uint8Array(width * height).fill(WHITE);
  const pixel = (at: number): number => source.grey[at] ?? WHITE;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const dx = x - (width - 1) / 2;
      const dy = y - (height - 1) / 2;
      const u = cos * dx + sin * dy + (source.width - 1) / 2;
      const v = cos * dy - sin * dx + (source.height - 1) / 2;
      if (u < 0 || v < 0 || u >= source.width - 1 || v >= source.height - 1) continue;
      const at = Math.floor(v) * source.width + Math.floor(u);
      const across = u - Math.floor(u);
      const upper = pixel(at) + (pixel(at + 1) - pixel(at)) * across;
      const lower = pixel(at + source.width) + (pixel(at + source.width + 1) - pixel(at + source.width)) * across;
      grey[y * width + x] = Math.round(upper + (lower - upper) * (v - Math.floor(v)));
    }
  }
  return { width, height, grey };
}

/** As a PGM file, which costs nothing to write or to read. The recogniser needs some white around the text. */
export function toPgm({ width, height, grey }: Bitmap, border: number): Buffer {
  const stride = width + 2 * border;
  const pixels = Buffer.alloc(stride * (height + 2 * border), WHITE);
  for (let y = 0; y < height; y++)
    pixels.set(grey.subarray(y * width, (y + 1) * width), (y + border) * stride + border);
  return Buffer.concat([Buffer.from(`P5\n${stride} ${height + 2 * border}\n255\n`), pixels]);
}
