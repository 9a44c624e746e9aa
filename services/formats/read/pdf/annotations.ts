import type { PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { annex, type Content } from "../content.ts";
import type { Field } from "../pages/forms.ts";
import { type Matrix, moved } from "../pages/geometry.ts";

/** The part of an annotation that is read here. pdf.js declares no type for it. */
type Annotation = {
  id: string;
  subtype: string;
  rect: [number, number, number, number];
  annotationFlags: number;
  fieldType?: string;
  fieldValue?: unknown;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  /** The value that a check box, and that a radio button, gives its field when it is chosen. */
  exportValue?: string;
  buttonValue?: string;
  contentsObj?: { str: string };
  file?: Attachment;
};

export type Attachment = { filename: string; content: Uint8Array | null };

/**
 * What becomes of an annotation's appearance. That of a `field` has its text taken from the field's value, that of a
 * `stamp` lies across the page's text, and a note or a signature is no part of the page.
 */
export type Appearance = "field" | "stamp" | "ignored";

const [HIDDEN, NOT_SHOWN] = [2, 32];
const NO_PART = new Set(["Text", "Popup", "Link", "FileAttachment", "Highlight", "Underline", "Squiggly"]);

export async function readAnnotations(
  source: PDFPageProxy,
  toPage: Matrix,
): Promise<{ fields: Field[]; appearances: Map<string, Appearance>; annexes: Content }> {
  const annotations: Annotation[] = await source.getAnnotations();
  const fields: Field[] = [];
  const appearances = new Map<string, Appearance>();
  for (const annotation of annotations) {
    const {
      id,
      subtype,
      fieldType,
      rect: [left, top, right, bottom],
    } = annotation;
    const text = annotation.annotationFlags & (HIDDEN | NOT_SHOWN) ? "" : shownValue(annotation);
    if (text.trim()) {
      fields.push({ ...moved(toPage, { left, top, right, bottom }), text });
      appearances.set(id, "field");
    } else if (NO_PART.has(subtype) || fieldType === "Sig" || fieldType === "Btn") appearances.set(id, "ignored");
    else if (subtype === "Stamp" || subtype === "Watermark") appearances.set(id, "stamp");
  }
  return { fields, appearances, annexes: annexesOf(annotations.flatMap(({ file }) => file ?? [])) };
}

function shownValue({ subtype, fieldType, fieldValue, contentsObj, options = [], ...button }: Annotation): string {
  if (subtype === "FreeText") return contentsObj?.str ?? "";
  if (button.checkBox || button.radioButton) {
    const isChosen =
      fieldValue && fieldValue !== "Off" && fieldValue === (button.checkBox ? button.exportValue : button.buttonValue);
    return isChosen ? "☑" : "□";
  }
  if (fieldType !== "Tx" && fieldType !== "Ch") return "";
  return [fieldValue]
    .flat()
    .filter((value) => typeof value === "string")
    .map((value) => options.find(({ exportValue }) => exportValue === value)?.displayValue ?? value)
    .join("、");
}

/** Distiller attaches the settings that it printed with. */
export function annexesOf(files: Attachment[]): Content {
  return files
    .filter(({ filename }) => !/\.joboptions$/i.test(filename))
    .map(({ filename, content }) => annex(filename, () => content ?? undefined));
}
