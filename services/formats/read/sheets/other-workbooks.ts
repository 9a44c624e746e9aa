import { type CellObject, read, type WorkBook } from "@e965/xlsx";
import { builtInFormat, type NumberWriter, type Position, type Sheet, type SheetCell, sheetOf } from "./sheet.ts";

/** What a format's own records say of a cell, where SheetJS leaves that out. */
export type Refinement = { text?: string; formatId?: number };

/** The cells of an .xls or .et's workbook stream, or of Excel 2003 XML, as SheetJS reads them. */
export function readOtherWorkbook(
  source: Buffer | string,
  writeNumber: NumberWriter,
  refine: (sheet: string, at: Position) => Refinement | undefined = () => undefined,
): Sheet[] {
  const type = typeof source === "string" ? "string" : "buffer";
  const workbook: WorkBook = read(source, {
    type,
    dense: true,
    cellNF: true,
    cellText: false,
    cellFormula: false,
    cellHTML: false,
  });
  const date1904 = Boolean(workbook.Workbook?.WBProps?.date1904);

  function shown({ t: kind, v: value, z: code }: CellObject, { text, formatId = -1 }: Refinement = {}): string {
    if (text !== undefined) return text;
    if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
    if (kind === "e") return "#ERROR";
    if (typeof value !== "number") return String(value ?? "");
    return writeNumber(value, builtInFormat(formatId) ?? String(code ?? "General"), date1904);
  }

  return workbook.SheetNames.map((name) => {
    const sheet = workbook.Sheets[name];
    const rows: (CellObject | undefined)[][] = sheet?.["!data"] ?? [];
    const cells = rows.flatMap((values, row) =>
      values.flatMap((cell, column): SheetCell[] =>
        cell ? [{ row, column, text: shown(cell, refine(name, { row, column })) }] : [],
      ),
    );
    const merges = (sheet?.["!merges"] ?? []).map(({ s, e }) => ({
      first: { row: s.r, column: s.c },
      last: { row: e.r, column: e.c },
    }));
    return sheetOf(name, cells, merges);
  });
}
