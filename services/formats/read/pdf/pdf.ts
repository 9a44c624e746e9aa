import { createRequire } from "node:module";
import { dirname } from "node:path";
import { getDocument, type PDFPageProxy, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { OnProgress } from "../content.ts";
import { blankCanvas, scaleFor } from "../ocr/canvas.ts";
import type { Scanner } from "../ocr/scanner.ts";
import { compose, moved, toMatrix } from "../pages/geometry.ts";
import { type Pages, readPages } from "../pages/read-pages.ts";
import type { StoredPage } from "../pages/stored-page.ts";
import { damaged, encrypted } from "../refusals.ts";
import { type Attachment, annexesOf, readAnnotations } from "./annotations.ts";
import { type Operators, readDrawing } from "./drawing.ts";
import { loadResources } from "./resources.ts";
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
    // These tell a font that has no map to Unicode.
    fontExtraProperties: true,
    isEvalSupported: false,
    verbosity: VerbosityLevel.WARNINGS,
  });
  try {
    const pdf = await task.promise;
    const layers = await pdf.getOptionalContentConfig();
    const attachments: Record<string, Attachment> | null = await pdf.getAttachments();
    let current: PDFPageProxy | undefined;
    const load = async (number: number): Promise<StoredPage> => {
      current?.cleanup();
      current = await pdf.getPage(number);
      loss.noticed = false;
      return { ...(await loadPage(current, (layer) => layers.isVisible(layer))), isFlawed: () => loss.noticed };
    };
    return await readPages(
      { count: pdf.numPages, load, annexes: annexesOf(Object.values(attachments ?? {})) },
      scanner,
      onProgress,
    );
  } catch (error) {
    throw error instanceof Error && error.name === "PasswordException" ? encrypted() : error;
  } finally {
    await task.destroy();
  }
}

async function loadPage(source: PDFPageProxy, isShown: Operators["isShown"]): Promise<StoredPage> {
  const viewport = source.getViewport({ scale: 1 });
  const { width, height } = viewport;
  const toPage = toMatrix(viewport.transform);
  const { fields, appearances, annexes } = await readAnnotations(source, toPage);
  const list = await source.getOperatorList();
  const operators = {
    ...list,
    ...(await loadResources(source, list)),
    number: source.pageNumber,
    appearances,
    isShown,
  };
  return {
    width,
    height,
    fields,
    annexes,
    draw: (view) =>
      readDrawing(operators, compose(view, toPage), moved(view, { left: 0, top: 0, right: width, bottom: height })),
    async render(region, view) {
      const scale = scaleFor(region);
      const canvas = blankCanvas(region, scale);
      const transform = [...compose([scale, 0, 0, scale, -region.left * scale, -region.top * scale], view)];
      // @ts-expect-error pdf.js declares the browser's canvas, and under Node draws on this one.
      await source.render({ canvas, viewport, transform }).promise;
      return canvas;
    },
  };
}
