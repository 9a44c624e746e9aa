import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { paragraph } from "../content.ts";
import { apply, boundsOf, type Matrix } from "../pages/geometry.ts";
import type { Page } from "../pages/page.ts";

/** The part of an annotation that is read here. pdf.js declares no type for it. */
type Annotation = {
  subtype: string;
  rect: [number, number, number, number];
  fieldType?: string;
  fieldValue?: unknown;
  hidden?: boolean;
  contentsObj?: { str: string };
};

/** What was typed into a form's fields or onto the page. It shows as the page's own text does, but is stored apart. */
export async function readFilledIn(source: PDFPageProxy, toPage: Matrix): Promise<Page["asides"]> {
  const annotations: Annotation[] = await source.getAnnotations();
  return annotations.flatMap((annotation) => {
    const lines = typedText(annotation).match(/.+/g);
    if (!lines) return [];
    const [x1, y1, x2, y2] = annotation.rect;
    const { bottom } = boundsOf([apply(toPage, [x1, y1]), apply(toPage, [x2, y2])]);
    // By its lower edge, it follows the label that stands beside it.
    return { top: bottom, content: lines.map((line) => ({ ...paragraph(line), page: source.pageNumber })) };
  });
}

function typedText({ subtype, fieldType, fieldValue, hidden, contentsObj }: Annotation): string {
  if (subtype === "FreeText") return contentsObj?.str ?? "";
  return fieldType === "Tx" && !hidden && typeof fieldValue === "string" ? fieldValue : "";
}
