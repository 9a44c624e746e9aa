import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { COMPOUND_SIGNATURE, openCompoundFile } from "../containers/compound-file.ts";
import { mainPart, zippedPackage } from "../containers/office-package.ts";
import { openZip } from "../containers/zip.ts";
import { textOf } from "../content.ts";
import { readDataSheets } from "../open-document/data-sheets.ts";
import { damaged, encrypted } from "../refusals.ts";
import { decodeText, looksGarbled, noiseShare } from "../text/encoding.ts";
import { readHtml } from "../text/html.ts";
import { readCsv } from "./csv.ts";
import { readOtherWorkbook } from "./other-workbooks.ts";
import { asData, type Sheet } from "./sheet.ts";
import { readWorkbook } from "./workbook.ts";
import { readXlsWorkbook } from "./xls.ts";

/** `row` counts from 1, as the user's program shows it. A blank cell is "". */
export type GridRow = { row: number; cells: string[] };

/** One sheet of data, without its blank rows. A CSV file is one sheet with no name. */
export type Grid = { name: string; rows: GridRow[] };

const MAX_NOISE = 0.01;

/** Reads a workbook or a CSV file, told apart by content, into at least one sheet, or throws a `Refusal`. */
export async function readGrids(file: Buffer): Promise<Grid[]> {
  try {
    const grids = (await open(file))
      .map(({ name, rows }) => ({ name, rows: rows.map(tidyRow).filter(({ cells }) => cells.length > 0) }))
      .filter(({ rows }) => rows.length > 0);
    if (grids.length === 0) throw new Refusal(notice("sheet.empty"));
    if (grids.reduce((sum, { rows }) => sum + rows.length, 0) > MAX_SHEET_ROWS)
      throw new Refusal(notice("sheet.tooManyRows", { most: MAX_SHEET_ROWS }));
    return grids;
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(error);
  }
}

async function open(file: Buffer): Promise<Grid[]> {
  const head = file.toString("latin1", 0, 8);
  if (head.startsWith("PK\x03\x04")) return (await openZipped(file)).map(toGrid);
  if (head.startsWith(COMPOUND_SIGNATURE)) {
    const container = openCompoundFile(file);
    if (container.streams.has("encryptedpackage")) throw encrypted();
    if (!container.streams.has("workbook") && !container.streams.has("book")) throw notASheet();
    return readXlsWorkbook(container, asData).sheets.map(toGrid);
  }
  const text = decodeText(file).replace(/\0+$/, "");
  // Many systems export one of these two under the name .xls.
  if (/^\s*</.test(text) && /<(\w+:)?Workbook\s/.test(text.slice(0, 4096)))
    return readOtherWorkbook(text, asData).map(toGrid);
  if (/^\s*</.test(text) && /<table[\s>]/i.test(text)) return tablesOf(text);
  if (noiseShare(text) > MAX_NOISE || /^\s*(%PDF-|\{\\rtf|<[?!a-z])/i.test(text)) throw notASheet();
  if (looksGarbled(text)) throw new Refusal(notice("file.unknownEncoding"));
  return [{ name: "", rows: readCsv(text).map((cells, index) => ({ row: index + 1, cells })) }];
}

async function openZipped(file: Buffer): Promise<Sheet[]> {
  const zip = await openZip(file);
  const parts = zippedPackage(zip);
  if (zip.read("mimetype")?.includes("opendocument.spreadsheet")) return readDataSheets(parts);
  if (!/workbook\.xml$/i.test(mainPart(parts) ?? "")) throw notASheet();
  return readWorkbook(parts, asData);
}

function tablesOf(html: string): Grid[] {
  return readHtml(html).flatMap((table) => {
    if (table.kind !== "table") return [];
    const cells = table.rows.flatMap((cells, row) =>
      cells.map(({ column, content }) => ({ row, column, text: textOf(content) })),
    );
    const merges = table.rows.flatMap((cells, row) =>
      cells.map(({ column, rows = 1 }) => ({ first: { row, column }, last: { row: row + rows - 1, column } })),
    );
    return [toGrid({ name: "", cells, merges })];
  });
}

function toGrid({ name, cells, merges }: Sheet): Grid {
  const texts = new Map<number, (string | undefined)[]>();
  for (const { row, column, text } of cells) {
    if (column >= MAX_SHEET_COLUMNS) throw tooWide();
    const line = texts.get(row) ?? [];
    line[column] = text;
    texts.set(row, line);
  }
  // A cell that is merged down a column, such as one department beside its staff, holds for each of those rows.
  for (const { first, last } of merges) {
    const text = texts.get(first.row)?.[first.column];
    for (let row = first.row + 1; text && row <= Math.min(last.row, first.row + MAX_SHEET_ROWS); row++) {
      const line = texts.get(row);
      if (line) line[first.column] = text;
    }
  }
  return {
    name,
    rows: [...texts].map(([row, line]) => ({ row: row + 1, cells: Array.from(line, (text) => text ?? "") })),
  };
}

function tidyRow({ row, cells }: GridRow): GridRow {
  const tidied = cells.map(tidyCell);
  const width = tidied.findLastIndex(Boolean) + 1;
  if (width > MAX_SHEET_COLUMNS) throw tooWide();
  return { row, cells: tidied.slice(0, width) };
}

/** Digits and letters become narrow. So does the punctuation of a figure or a code, but never that of Chinese text. */
function tidyCell(cell: string): string {
  const text = cell
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]|(?!\u200d\p{Emoji_Presentation})\p{Cf}/gu, "")
    .trim();
  const wide = /\p{Script=Han}/u.test(text) ? /[０-９Ａ-Ｚａ-ｚ]/g : /[！-～\u3000]/g;
  return text.replace(wide, (character) => character.normalize("NFKC"));
}

function notASheet(): Refusal {
  return new Refusal(notice("sheet.notASheet"));
}

function tooWide(): Refusal {
  return new Refusal(notice("sheet.tooManyColumns", { most: MAX_SHEET_COLUMNS }));
}
