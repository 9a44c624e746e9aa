import SSF from "ssf";
import { type Cell, type Content, paragraph } from "../content.ts";
import { inFont } from "../word/symbols.ts";

/** A sheet, whichever format stored it. Rows and columns count from 0. */

export type Position = { row: number; column: number };
export type Merge = { first: Position; last: Position };
/** `text` is the value as the sheet shows it. Empty cells, and those that a merged one covers, are left out. */
export type SheetCell = Position & { text: string };
export type Sheet = { name: string; cells: SheetCell[]; merges: Merge[] };

/** What lies over a cell or stands for its value. A `mark` is a box without words, and belongs before the cell's. */
export type Overlay = Position & { content: Content; mark?: string; replacesText?: boolean };

export type Font = { name: string; isStruck: boolean };

/** Built-in formats that depend on the locale, as Chinese Excel shows them. */
const CHINESE_FORMATS: [ids: number[], code: string][] = [
  [[14], "yyyy/m/d"],
  [[22], "yyyy/m/d h:mm"],
  [[27, 36, 50, 52, 57], 'yyyy"年"m"月"'],
  [[28, 29, 51, 53, 54, 58], 'm"月"d"日"'],
  [[31], 'yyyy"年"m"月"d"日"'],
  [[32, 33, 34, 35, 55, 56], 'h"时"mm"分"'],
];

export function builtInFormat(id: number): string | undefined {
  return CHINESE_FORMATS.find(([ids]) => ids.includes(id))?.[1] ?? SSF.get_table()[id];
}

/** Writes a number in a format. A document wants it as shown, and an import wants it whole. */
export type NumberWriter = (value: number, format: string, date1904: boolean) => string;

export const asShown: NumberWriter = (value, format, date1904) => {
  const plain = String(Number(value.toPrecision(15)));
  // "General" would shorten a long figure to fit a column.
  if (/^general$/i.test(format)) return plain;
  // The formatter takes Chinese characters as literals only when they are quoted.
  const code = format.replace(/"[^"]*"|\[[^\]]*\]|\\.|([^ -~]+)/g, (all, bare?: string) => (bare ? `"${bare}"` : all));
  try {
    return SSF.format(code, value, { date1904 }) || plain;
  } catch {
    return plain;
  }
};

/** Each figure whole and each date year first: 13800138000, not 1.38E+10. */
export const asData: NumberWriter = (value, format, date1904) => {
  const symbols = format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/y/i.test(symbols) && /d/i.test(symbols)) return asShown(value, "yyyy/m/d", date1904);
  // Part of a date, a percentage, or a code with leading zeros means something else without its format.
  return asShown(value, /[ymdh%]|^0{2,}$/i.test(symbols) ? format : "General", date1904);
};

export function inCellFont(font: Font | undefined, text: string): string {
  return font?.isStruck ? "" : inFont(font?.name ?? "", text);
}

/** A merged range shows only its first cell, though the others may still hold values. The cells come row by row. */
export function sheetOf(name: string, cells: SheetCell[], merges: Merge[]): Sheet {
  const waiting = merges.toSorted((a, b) => b.first.row - a.first.row);
  let open: Merge[] = [];
  const isCovered = ({ row, column }: Position): boolean => {
    while ((waiting.at(-1)?.first.row ?? Infinity) <= row) open.push(...waiting.splice(-1));
    open = open.filter(({ last }) => last.row >= row);
    return open.some(
      ({ first, last }) =>
        column >= first.column && column <= last.column && (row > first.row || column > first.column),
    );
  };
  return { name, merges, cells: cells.filter((cell) => cell.text.trim() && !isCovered(cell)) };
}

export function sheetTitle(name: string): string {
  return /^(sheet|工作表) ?\d*$/i.test(name) ? "" : name;
}

/** A sheet is a table under its name. */
export function sheetContent({ name, cells }: Sheet, overlays: Overlay[]): Content {
  const rows = new Map<number, Map<number, Cell>>();
  const contentAt = ({ row, column }: Position): Content => {
    const columns = rows.get(row) ?? new Map<number, Cell>();
    const cell = columns.get(column) ?? { column, content: [] };
    rows.set(row, columns.set(column, cell));
    return cell.content;
  };
  for (const cell of cells) contentAt(cell).push(paragraph(cell.text));
  for (const overlay of overlays) {
    const content = contentAt(overlay);
    if (overlay.replacesText) content.length = 0;
    const [first] = content;
    if (overlay.mark && first?.kind === "paragraph") first.text = overlay.mark + first.text;
    else content.push(paragraph(overlay.mark ?? ""), ...overlay.content);
  }
  if (rows.size === 0) return [];
  const inOrder = <T>(map: Map<number, T>): T[] => [...map].sort(([a], [b]) => a - b).map(([, value]) => value);
  return [paragraph(sheetTitle(name), true), { kind: "table", rows: inOrder(rows).map(inOrder) }];
}

export function checkBox(at: Position, mark: string, caption: string): Overlay {
  return caption.trim() ? { ...at, content: [paragraph(mark + caption.trim())] } : { ...at, content: [], mark };
}

/** A page header or footer, without the codes that set its parts and fonts. */
export function printedMargin(code: string): Content {
  return [paragraph(code.replace(/&[LCR]/g, "\n").replace(/&(?:"[^"]*"|K[\dA-F]{6}|\d+|[A-Z])/g, ""))];
}
