import { crc32 } from "node:zlib";

export type PictureKind = "png" | "jpeg" | "gif" | "bmp" | "webp" | "tiff";

export function pictureKind(file: Buffer): PictureKind | undefined {
  const head = file.toString("latin1", 0, 16);
  if (head.startsWith("\x89PNG")) return "png";
  if (head.startsWith("\xff\xd8\xff")) return "jpeg";
  if (/^GIF8[79]a/.test(head)) return "gif";
  if (head.startsWith("BM") && head.slice(6, 10) === "\0\0\0\0") return "bmp";
  if (head.startsWith("RIFF") && head.slice(8, 12) === "WEBP") return "webp";
  return head.startsWith("II*\0") || head.startsWith("MM\0*") ? "tiff" : undefined;
}

/** How many pixels a picture declares, known before any memory is spent on them. */
export function declaredPixels(file: Buffer, kind: Exclude<PictureKind, "tiff">): number {
  if (kind === "png") return file.readUInt32BE(16) * file.readUInt32BE(20);
  if (kind === "gif") return file.readUInt16LE(6) * file.readUInt16LE(8);
  if (kind === "bmp") return Math.abs(file.readInt32LE(18) * file.readInt32LE(22));
  if (kind === "webp") {
    const variant = file.toString("latin1", 12, 16);
    if (variant === "VP8X") return (file.readUIntLE(24, 3) + 1) * (file.readUIntLE(27, 3) + 1);
    if (variant === "VP8 ") return (file.readUInt16LE(26) & 0x3fff) * (file.readUInt16LE(28) & 0x3fff);
    return ((file.readUInt32LE(21) & 0x3fff) + 1) * (((file.readUInt32LE(21) >> 14) & 0x3fff) + 1);
  }
  const frame = jpegFrame(file);
  return file.readUInt16BE(frame + 5) * file.readUInt16BE(frame + 7);
}

/** The decoder fills the missing part of a picture with blank, which would pass for the end of the page. */
export function isIncomplete(file: Buffer, kind: PictureKind): boolean {
  if (kind === "png") return !hasSoundChunks(file);
  if (kind === "jpeg") return !file.includes(Buffer.from([0xff, 0xd9]), jpegFrame(file));
  if (kind === "bmp") return file.readUInt32LE(2) > file.length;
  return kind === "webp" && file.readUInt32LE(4) + 8 > file.length;
}

function hasSoundChunks(png: Buffer): boolean {
  for (let at = 8; png.toString("latin1", at + 4, at + 8) !== "IEND"; ) {
    const end = at + 8 + png.readUInt32BE(at);
    const isPixels = png.toString("latin1", at + 4, at + 8) === "IDAT";
    if (isPixels && crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return false;
    at = end + 4;
  }
  return true;
}

function jpegFrame(file: Buffer): number {
  let at = 2;
  for (let marker = file.readUInt8(at + 1); ; marker = file.readUInt8(at + 1)) {
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) return at;
    at += marker === 0xff || file[at] !== 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
}
