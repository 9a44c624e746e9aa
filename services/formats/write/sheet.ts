import writeXlsxFile, { type Cell, type Row } from "write-excel-file/node";

export const XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** A string is always stored as text, whatever it looks like. Nothing is an empty cell. */
export type SheetValue = string | number | null | undefined;

export type SheetToWrite = {
  /** On the sheet's tab. */
  name: string;
  /** Set across the top, above the header. */
  title?: string;
  header: readonly string[];
  rows: readonly (readonly SheetValue[])[];
};

/** Excel calls a file damaged if a cell or a tab holds more. */
const LONGEST_CELL = 32_767;
const LONGEST_NAME = 31;
const NARROWEST = 14;
const WIDEST = 60;

/** An .xlsx file with one tab for each sheet. The header stays in view, and columns are as wide as their text. */
export function writeSheet(...sheets: SheetToWrite[]): Promise<Uint8Array> {
  return writeXlsxFile(
    sheets.map(({ name, title, header, rows }, index) => {
      const top = [...(title ? [titleRow(title, header.length)] : []), header.map(headerCell)];
      return {
        sheet: tabName(name) || `Sheet${index + 1}`,
        data: [...top, ...rows.map((row) => row.map(bodyCell))],
        columns: header.map((heading, column) => ({ width: widthFor([heading, ...rows.map((row) => row[column])]) })),
        stickyRowsCount: top.length,
      };
    }),
  ).toBuffer();
}

/** The text format keeps `=…` from turning into a formula even when the user edits the cell. */
function text(value: string): { type: StringConstructor; format: string; value: string } {
  // Excel reads _x000A_ as an escape, unless its underscore is escaped in turn.
  return { type: String, format: "@", value: value.replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_").slice(0, LONGEST_CELL) };
}

function titleRow(title: string, columns: number): Row {
  const cell: Cell = { ...text(title), fontWeight: "bold", fontSize: 14, align: "center", columnSpan: columns };
  return [cell, ...Array.from({ length: columns - 1 }, () => null)];
}

function headerCell(heading: string): Cell {
  return { ...text(heading), fontWeight: "bold", backgroundColor: "#E8EDF5", wrap: true };
}

function bodyCell(value: SheetValue): Cell {
  if (typeof value === "string") return { ...text(value), wrap: true, alignVertical: "top" };
  return typeof value === "number" && Number.isFinite(value) ? { type: Number, value, alignVertical: "top" } : null;
}

function tabName(name: string): string {
  return name
    .replace(/[[\]/\\:*?']/g, " ")
    .trim()
    .slice(0, LONGEST_NAME);
}

/** In digits, of which a Chinese character takes two. */
function widthFor(values: readonly SheetValue[]): number {
  const widthOf = (value: SheetValue): number =>
    String(value ?? "")
      .slice(0, WIDEST)
      .replace(/[^ -~]/g, "00").length + 2;
  return Math.min(
    WIDEST,
    values.reduce<number>((widest, value) => Math.max(widest, widthOf(value)), NARROWEST),
  );
}
