import SSF from "ssf";
import { mainPart, type OfficePackage, relationships } from "../containers/office-package.ts";
import { child, children, type Element } from "../containers/xml.ts";
import { damaged } from "../refusals.ts";

/** Rows and columns count from 0. Empty ones are left out, and `text` is the value as the sheet shows it. */
export type SheetRow = { row: number; cells: { column: number; text: string }[] };
export type Sheet = { name: string; path: string; rows: SheetRow[] };
type Position = { row: number; column: number };

const IGNORED = new Set(["rPr", "rPh", "f", "extLst", "conditionalFormatting", "dxfs"]);
/** Built-in formats that depend on the locale, as Chinese Excel shows them. */
const CHINESE_FORMATS: [ids: number[], code: string][] = [
  [[14], "yyyy/m/d"],
  [[22], "yyyy/m/d h:mm"],
  [[27, 36, 50, 52, 57], 'yyyy"年"m"月"'],
  [[28, 29, 51, 53, 54, 58], 'm"月"d"日"'],
  [[31], 'yyyy"年"m"月"d"日"'],
  [[32, 33, 34, 35, 55, 56], 'h"时"mm"分"'],
];

export function readWorkbook(parts: OfficePackage): Sheet[] {
  const path = mainPart(parts) ?? "/xl/workbook.xml";
  const workbook = parts.xml(path);
  const related = relationships(parts, path);
  const part = (type: string): Element | undefined =>
    parts.xml(related.find((each) => each.type === type)?.path ?? `/xl/${type}.xml`, IGNORED);
  const strings = children(part("sharedStrings"), "si").map(richText);
  const formats = readFormats(part("styles"));
  const date1904 = /^(1|true)$/.test(child(workbook, "workbookPr")?.attributes.date1904 ?? "");

  function shown(cell: Element): string {
    const value = child(cell, "v")?.text ?? "";
    const { t: type = "n", s: style } = cell.attributes;
    if (type === "inlineStr") return richText(child(cell, "is") ?? cell);
    if (value === "") return "";
    if (type === "b") return value === "1" ? "TRUE" : "FALSE";
    if (type === "n") return formatNumber(Number(value), formats[Number(style ?? 0)] ?? 0, date1904);
    const text = type === "s" ? strings[Number(value)] : value;
    if (text === undefined) throw damaged();
    return text;
  }

  return children(child(workbook, "sheets"), "sheet").map(({ attributes: { name = "", id } }) => {
    const sheetPath = related.find((each) => each.id === id)?.path ?? "";
    const sheet = parts.xml(sheetPath, IGNORED);
    if (!sheet) throw damaged();
    return { name, path: sheetPath, rows: readRows(sheet, shown) };
  });
}

function richText(item: Element): string {
  return [item, ...children(item, "r")]
    .map((run) => child(run, "t")?.text ?? "")
    .join("")
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function readFormats(styles: Element | undefined): (string | number)[] {
  const codes = new Map(CHINESE_FORMATS.flatMap(([ids, code]) => ids.map((id) => [id, code])));
  for (const { attributes } of children(child(styles, "numFmts"), "numFmt")) {
    // The formatter takes Chinese characters as literals only when they are quoted.
    const code = (attributes.formatCode ?? "General").replace(
      /"[^"]*"|\[[^\]]*\]|\\.|([^ -~]+)/g,
      (all, bare?: string) => (bare ? `"${bare}"` : all),
    );
    codes.set(Number(attributes.numFmtId), code);
  }
  return children(child(styles, "cellXfs"), "xf").map(({ attributes }) => {
    const id = Number(attributes.numFmtId ?? 0);
    return codes.get(id) ?? id;
  });
}

function formatNumber(value: number, format: string | number, date1904: boolean): string {
  const plain = String(Number(value.toPrecision(15)));
  // "General" would shorten a long figure to fit a column.
  if (format === 0 || /^general$/i.test(String(format))) return plain;
  try {
    return SSF.format(format, value, { date1904 }) || plain;
  } catch {
    return plain;
  }
}

function position(reference: string | undefined): Position | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference ?? "") ?? [];
  if (!letters) return undefined;
  return {
    row: Number(digits) - 1,
    column: [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1,
  };
}

function readRows(sheet: Element, shown: (cell: Element) => string): SheetRow[] {
  const isCovered = mergeCover(sheet);
  let row = -1;
  return children(child(sheet, "sheetData"), "row").flatMap((element) => {
    row = (Number(element.attributes.r) || row + 2) - 1;
    let column = -1;
    const cells = children(element, "c").flatMap((cell) => {
      column = position(cell.attributes.r)?.column ?? column + 1;
      const text = shown(cell);
      return text.trim() && !isCovered(row, column) ? [{ column, text }] : [];
    });
    return cells.length > 0 ? [{ row, cells }] : [];
  });
}

export function mergedRanges(sheet: Element | undefined): { first: Position; last: Position }[] {
  return children(child(sheet, "mergeCells"), "mergeCell").flatMap(({ attributes }) => {
    const [first, last] = (attributes.ref ?? "").split(":").map(position);
    return first && last ? [{ first, last }] : [];
  });
}

/** A merged range shows only its first cell, though the others may still hold values. Ask row by row, downwards. */
function mergeCover(sheet: Element): (row: number, column: number) => boolean {
  const waiting = mergedRanges(sheet).sort((a, b) => b.first.row - a.first.row);
  let open: typeof waiting = [];
  return (row, column) => {
    while ((waiting.at(-1)?.first.row ?? Infinity) <= row) open.push(...waiting.splice(-1));
    open = open.filter(({ last }) => last.row >= row);
    return open.some(
      ({ first, last }) =>
        column >= first.column && column <= last.column && (row > first.row || column > first.column),
    );
  };
}
