import { createRequire } from "node:module";
import { dirname } from "node:path";
import { AnnotationMode, getDocument, type PDFPageProxy, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { type OnProgress, paragraph } from "../content.ts";
import { blankCanvas, scaleFor } from "../ocr/canvas.ts";
import type { Scanner } from "../ocr/scanner.ts";
import { heightOf, toMatrix, widthOf } from "../pages/geometry.ts";
import { type Pages, readPages, type StoredPage } from "../pages/read-pages.ts";
import { damaged, encrypted } from "../refusals.ts";
import { readDrawing } from "./drawing.ts";
import { readFilledIn } from "./filled-in.ts";
import { readTextLayer, uprightTurn } from "./text-layer.ts";
import { watchingForLoss } from "./warnings.ts";

const ASSETS = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

export async function readPdf(file: Buffer, scanner: Scanner, onProgress: OnProgress): Promise<Pages> {
  // pdf.js would show what is left of a download that broke off, with blank pages for the rest.
  if (Math.max(file.lastIndexOf("%%EOF"), file.lastIndexOf("startxref")) < file.lastIndexOf("endobj")) throw damaged();
  const loss = { noticed: false };
  return watchingForLoss(
    () => {
      loss.noticed = true;
    },
    () => readWatched(file, loss, scanner, onProgress),
  );
}

async function readWatched(
  file: Buffer,
  loss: { noticed: boolean },
  scanner: Scanner,
  onProgress: OnProgress,
): Promise<Pages> {
  const task = getDocument({
    // pdf.js takes the bytes over, so it gets a copy.
    data: new Uint8Array(file),
    // Without the character maps, some Chinese files silently give no text.
    cMapUrl: `${ASSETS}/cmaps/`,
    standardFontDataUrl: `${ASSETS}/standard_fonts/`,
    wasmUrl: `${ASSETS}/wasm/`,
    isEvalSupported: false,
    verbosity: VerbosityLevel.WARNINGS,
  });
  try {
    const pdf = await task.promise;
    let current: PDFPageProxy | undefined;
    const load = async (number: number): Promise<StoredPage> => {
      current?.cleanup();
      current = await pdf.getPage(number);
      loss.noticed = false;
      return { ...(await loadPage(current)), isFlawed: () => loss.noticed };
    };
    return await readPages({ count: pdf.numPages, load }, scanner, onProgress);
  } catch (error) {
    throw error instanceof Error && error.name === "PasswordException" ? encrypted() : error;
  } finally {
    await task.destroy();
  }
}

async function loadPage(source: PDFPageProxy): Promise<Omit<StoredPage, "isFlawed">> {
  const text = await source.getTextContent({ disableNormalization: true });
  const rotation = source.rotate + uprightTurn(text, toMatrix(source.getViewport({ scale: 1 }).transform));
  const { width, height, transform } = source.getViewport({ scale: 1, rotation });
  const { runs, sideways, slanted } = readTextLayer(text, toMatrix(transform));
  // Stamps and marks are no part of the text, and what was typed in is read from its fields.
  const annotationMode = AnnotationMode.DISABLE;
  const drawing = readDrawing(await source.getOperatorList({ annotationMode }), toMatrix(transform));
  const number = source.pageNumber;

  return {
    page: {
      number,
      width,
      height,
      runs,
      rules: drawing.rules,
      asides: sideways ? [{ top: height, content: [{ ...paragraph(sideways), page: number }] }] : [],
      // Invisible text over a picture is what a scanner's own recognition left.
      ocr: drawing.invisibleGlyphs > drawing.glyphs / 2,
    },
    filledIn: await readFilledIn(source, toMatrix(transform)),
    pictures: drawing.pictures,
    curves: drawing.curves,
    glyphs: drawing.glyphs - slanted - sideways.length,
    async render(region, except) {
      const scale = scaleFor(region);
      const canvas = blankCanvas(region, scale);
      const viewport = source.getViewport({
        scale,
        rotation,
        offsetX: -region.left * scale,
        offsetY: -region.top * scale,
      });
      // @ts-expect-error pdf.js declares the browser's canvas, and under Node draws on this one.
      await source.render({ canvas, viewport, annotationMode }).promise;
      const context = canvas.getContext("2d");
      context.setTransform(scale, 0, 0, scale, -region.left * scale, -region.top * scale);
      context.fillStyle = "white";
      for (const box of except) context.fillRect(box.left - 1, box.top - 1, widthOf(box) + 2, 1.1 * heightOf(box) + 2);
      context.resetTransform();
      return canvas;
    },
  };
}
