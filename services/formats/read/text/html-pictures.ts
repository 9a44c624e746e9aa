import { type Content, type Picture, pictureOfSize } from "../content.ts";
import { declaredPixels, pictureKind } from "../ocr/picture-header.ts";
import { type HtmlElement, sidesOf, styleOf } from "./html-tree.ts";

/** The bytes of a picture or a frame that was saved along with the page. Nothing is ever fetched. */
export type SavedFiles = (source: string) => Uint8Array | undefined;

/** Where an element stands. `isThin` says that the page has too little text to be the document by itself. */
export type Placement = { inLink: boolean; inFurniture: boolean; afterText: boolean; isThin: boolean };

/** Banners are wide too, so above the text a picture must be tall as well to count as a page. */
const LARGE_PIXELS = 400;
const POINTS_PER_PIXEL = 0.75;
export const ORNAMENT =
  /icon|logo|btn|button|banner|qrcode|ewm|share|print|spacer|blank|jiucuo|dzjg|gongan|beian|\.svg$/i;

export function loadSource(source: string, saved: SavedFiles): Uint8Array | undefined {
  const header = /^data:[^,]{0,100};base64,/.exec(source);
  return header ? Buffer.from(source.slice(header[0].length), "base64") : saved(source);
}

/** A picture that may be part of the article. One that was not saved will end as a gap, so it takes more to count. */
export function pictureOf(element: HtmlElement, saved: SavedFiles, placement: Placement): Content {
  const sources = sourcesOf(element);
  const [source] = sources;
  if (source === undefined) return [];
  const bytes = sources
    .map((each) => loadSource(each, saved))
    .find((found, index) => found && (index === 0 || pixelsIn(found) > 250 ** 2));
  const load = (): Uint8Array | undefined => bytes;
  const [width, height] = sidesOf(element);
  const { inLink, inFurniture, afterText, isThin } = placement;
  const isPage = Math.min(width ?? 0, height ?? 0) >= LARGE_PIXELS;
  if (isPage && (bytes || isThin || !inFurniture)) return [{ kind: "picture", load }];

  const name = source.startsWith("data:") ? "" : source.slice(0, 500).replace(/^.*\//, "");
  const isAside = inLink || inFurniture || !afterText || ORNAMENT.test(name);
  const sized = pictureOfSize((width ?? Infinity) * POINTS_PER_PIXEL, (height ?? Infinity) * POINTS_PER_PIXEL, load);
  if (bytes) {
    if (isAside && !isThin && pixelsIn(bytes) < 2 * LARGE_PIXELS ** 2) return [];
    return sized.flatMap((picture) => (picture.small ? [picture] : pictureByPixels(bytes)));
  }
  if (element.name !== "img" || ORNAMENT.test(name) || /\.gif\?/.test(name)) return [];
  if (isThin ? !afterText && height !== undefined : isAside || /\.gif$/i.test(name)) return [];
  return sized.filter(({ small }) => !small || (isThin && !isAside));
}

/** For a picture that is shown at no known size. */
export function pictureByPixels(bytes: Uint8Array): Picture[] {
  const pixels = pixelsIn(bytes);
  return pixels < 2000 ? [] : [{ kind: "picture", load: () => bytes, small: pixels < 250 ** 2 }];
}

function pixelsIn(bytes: Uint8Array): number {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const kind = pictureKind(file);
  // A drawing with no words in it is an icon.
  if (!kind && file.subarray(0, 500).includes("<svg") && !file.includes("<text") && file.length < 20_000) return 0;
  try {
    return kind && kind !== "tiff" ? declaredPixels(file, kind) : Infinity;
  } catch {
    return Infinity;
  }
}

/** A picture that loads late keeps its true address beside a stand-in. */
function sourcesOf(element: HtmlElement): string[] {
  const { name, attributes } = element;
  if (name === "img" || name === "image" || name === "v:imagedata") {
    const late = attributes["data-src"] ?? attributes["data-original"];
    return [late, attributes.src ?? attributes.href ?? attributes["xlink:href"] ?? attributes.srcset].filter(
      (each) => each !== undefined,
    );
  }
  const hasBackground = styleOf(element, "background-image") ?? styleOf(element, "background");
  const address = hasBackground && /url\(\s*["']?([^"')]+)/.exec(attributes.style ?? "")?.[1];
  return address && element.children.length <= 1 ? [address] : [];
}
