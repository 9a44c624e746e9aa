import { ImageKind, OPS, type PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { PDFOperatorList } from "pdfjs-dist/types/src/display/api.d.ts";
import type { Font } from "../pages/drawing.ts";

/** The parts of a font and of a picture that are read here. pdf.js declares no types for them. */
type LoadedFont = {
  name?: string;
  missingFile?: boolean;
  composite?: boolean;
  vertical?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
  bbox?: number[];
  /** It has `firstChar` where it only hands each code back. */
  toUnicode?: { firstChar?: number };
};
type LoadedPicture = { kind?: number; ref?: string } | null;

/** `unit` turns a glyph's width into a share of the font's size, and `height` is that of the type in the same way. */
export type PdfFont = Font & { unit: number; height: number; isVertical: boolean };

/** `identity` is the same on every page that shows the picture. */
export type PdfPicture = { identity: string; isOpaque: boolean };

export type Resources = { fonts: Map<string, PdfFont>; pictures: Map<string, PdfPicture> };

/** The fonts and pictures that a page's operators name. They may arrive after the operators do. */
export async function loadResources(source: PDFPageProxy, { fnArray, argsArray }: PDFOperatorList): Promise<Resources> {
  const resources: Resources = { fonts: new Map(), pictures: new Map() };
  const load = <T>(id: string): Promise<T> =>
    new Promise((resolve) => (id.startsWith("g_") ? source.commonObjs : source.objs).get(id, resolve));

  for (const [index, operator] of fnArray.entries()) {
    const operands = argsArray[index];
    const font =
      operator === OPS.setGState
        ? new Map<string, string[]>(operands[0]).get("Font")
        : operator === OPS.setFont && operands;
    if (font && !resources.fonts.has(font[0])) resources.fonts.set(font[0], toFont(await load(font[0])));
    if (operator === OPS.paintImageXObject && !resources.pictures.has(operands[0])) {
      const picture = await load<LoadedPicture>(operands[0]);
      const isOpaque = picture?.kind === ImageKind.RGB_24BPP || picture?.kind === ImageKind.GRAYSCALE_1BPP;
      resources.pictures.set(operands[0], { identity: picture?.ref ?? operands[0], isOpaque });
    }
  }
  return resources;
}

export function toFont({
  name = "",
  missingFile,
  composite,
  vertical,
  isType3Font,
  fontMatrix,
  bbox,
  toUnicode,
}: LoadedFont): PdfFont {
  const [unit = 0.001, , , rise = unit] = fontMatrix ?? [];
  const [, low = 0, , high = 0] = bbox ?? [];
  // A Type 3 font may draw its glyphs at any size, and leave the font's own at 1.
  const drawn = isType3Font ? Math.abs((high - low) * rise) : 1;
  return {
    name,
    isEmbedded: !missingFile,
    isUnmapped: Boolean(composite) && toUnicode?.firstChar !== undefined,
    unit,
    height: drawn > 2 ? drawn : 1,
    isVertical: Boolean(vertical),
  };
}
