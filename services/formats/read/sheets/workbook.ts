import { mainPart, type OfficePackage, relationships } from "../containers/office-package.ts";
import { child, children, descendants, type Element } from "../containers/xml.ts";
import { damaged } from "../refusals.ts";
import { isOn, setting } from "../word/docx-styles.ts";
import {
  builtInFormat,
  type Font,
  inCellFont,
  type Merge,
  type NumberWriter,
  type Position,
  type Sheet,
  type SheetCell,
  sheetOf,
} from "./sheet.ts";

/** `unusual` are the cells whose value lies elsewhere: a picture, or a formula that was never worked out. */
export type XlsxSheet = Sheet & {
  path: string;
  margins: Element | undefined;
  controls: Element[];
  unusual: (Position & { cell: Element })[];
};

type Style = { format: string; font: Font | undefined };

const IGNORED = new Set([
  "rPh",
  "extLst",
  "conditionalFormatting",
  "dxfs",
  "color",
  "sz",
  "family",
  "charset",
  "scheme",
]);

export function readWorkbook(parts: OfficePackage, writeNumber: NumberWriter): XlsxSheet[] {
  const path = mainPart(parts) ?? "/xl/workbook.xml";
  const workbook = parts.xml(path);
  const related = relationships(parts, path);
  const part = (type: string): Element | undefined =>
    parts.xml(related.find((each) => each.type === type)?.path ?? `/xl/${type}.xml`, IGNORED);
  const strings = children(part("sharedStrings"), "si");
  const styles = readStyles(part("styles"));
  const date1904 = /^(1|true)$/.test(child(workbook, "workbookPr")?.attributes.date1904 ?? "");

  function shown(cell: Element): string {
    const value = child(cell, "v")?.text ?? "";
    const { t: type = "n", s: style } = cell.attributes;
    const { format = "General", font } = styles[Number(style ?? 0)] ?? {};
    if (type === "inlineStr") return richText(child(cell, "is") ?? cell, font);
    if (value === "") return "";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type === "n") return font?.isStruck ? "" : writeNumber(Number(value), format, date1904);
    if (type !== "s") return inCellFont(font, value);
    const item = strings[Number(value)];
    if (!item) throw damaged();
    return richText(item, font);
  }

  return children(child(workbook, "sheets"), "sheet").map(({ attributes: { name = "", id } }) => {
    const sheetPath = related.find((each) => each.id === id)?.path ?? "";
    const sheet = parts.xml(sheetPath, IGNORED);
    if (!sheet) throw damaged();
    const cells: SheetCell[] = [];
    const unusual: XlsxSheet["unusual"] = [];
    let row = -1;
    for (const element of children(child(sheet, "sheetData"), "row")) {
      row = (Number(element.attributes.r) || row + 2) - 1;
      let column = -1;
      for (const cell of children(element, "c")) {
        column = position(cell.attributes.r)?.column ?? column + 1;
        cells.push({ row, column, text: shown(cell) });
        if (cell.attributes.vm || (child(cell, "f") && !child(cell, "v")?.text)) unusual.push({ row, column, cell });
      }
    }
    return {
      ...sheetOf(name, cells, mergedRanges(sheet)),
      path: sheetPath,
      margins: child(sheet, "headerFooter"),
      controls: sheet.children.flatMap((each) => (each.name === "sheetData" ? [] : descendants(each, "control"))),
      unusual,
    };
  });
}

/** A run with no font of its own has the cell's. */
function richText(item: Element, cellFont: Font | undefined): string {
  return [item, ...children(item, "r")]
    .map((run) => {
      const own = child(run, "rPr");
      const text = (child(run, "t")?.text ?? "").replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
      return inCellFont(own ? readFont(own) : cellFont, text);
    })
    .join("");
}

function readFont(font: Element): Font {
  return { name: setting(font, "name") ?? setting(font, "rFont") ?? "", isStruck: isOn(child(font, "strike")) };
}

function readStyles(styles: Element | undefined): Style[] {
  const fonts = children(child(styles, "fonts"), "font").map(readFont);
  const codes = new Map(
    children(child(styles, "numFmts"), "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return children(child(styles, "cellXfs"), "xf").map(({ attributes: { numFmtId = "0", fontId = "0" } }) => ({
    format: codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)) ?? "General",
    font: fonts[Number(fontId)],
  }));
}

function position(reference: string | undefined): Position | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference ?? "") ?? [];
  if (!letters) return undefined;
  return {
    row: Number(digits) - 1,
    column: [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1,
  };
}

function mergedRanges(sheet: Element): Merge[] {
  return children(child(sheet, "mergeCells"), "mergeCell").flatMap(({ attributes }) => {
    const [first, last] = (attributes.ref ?? "").split(":").map(position);
    return first && last ? [{ first, last }] : [];
  });
}
