import { notice, Refusal } from "#contract/notices/index.ts";
import { MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "#contract/values/limits.ts";
import { openCompoundFile } from "../containers/compound-file.ts";
import { mainPart, zippedPackage } from "../containers/office-package.ts";
import { openZip } from "../containers/zip.ts";
import { damaged, encrypted, saveAs } from "../refusals.ts";
import { decodeText, looksGarbled, noiseShare } from "../text/encoding.ts";
import { readCsv } from "./csv.ts";
import { withPlainFormats } from "./plain-formats.ts";
import { mergedRanges, readWorkbook, type SheetRow } from "./workbook.ts";

/** `row` counts from 1, as the user's program shows it. A blank cell is "". */
export type GridRow = { row: number; cells: string[] };

/** One sheet of data, without its blank rows. A CSV file is one sheet with no name. */
export type Grid = { name: string; rows: GridRow[] };

const MAX_NOISE = 0.01;

/** Reads an .xlsx or CSV file, told apart by content, into at least one sheet, or throws a `Refusal`. */
export function readGrids(file: Buffer): Grid[] {
  try {
    const grids = open(file)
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

function open(file: Buffer): Grid[] {
  const head = file.toString("latin1", 0, 8);
  if (head.startsWith("PK\x03\x04")) return openZipped(file);
  if (head.startsWith("\xd0\xcf\x11\xe0")) {
    const streams = openCompoundFile(file);
    if (streams.has("encryptedpackage")) throw encrypted();
    throw streams.has("workbook") || streams.has("book") ? saveAs(".xls/.et", ".xlsx") : notASheet();
  }
  const text = decodeText(file).replace(/\0+$/, "");
  if (noiseShare(text) > MAX_NOISE || /^\s*(%PDF-|\{\\rtf|<[?!a-z])/i.test(text)) throw notASheet();
  if (looksGarbled(text)) throw new Refusal(notice("file.unknownEncoding"));
  return [{ name: "", rows: readCsv(text).map((cells, index) => ({ row: index + 1, cells })) }];
}

function openZipped(file: Buffer): Grid[] {
  const parts = zippedPackage(openZip(file));
  if (!/workbook\.xml$/i.test(mainPart(parts) ?? "")) throw notASheet();
  return readWorkbook(withPlainFormats(parts)).map(({ name, path, rows }) => {
    const texts = new Map(rows.map(({ row, cells }) => [row, spread(cells)]));
    // A cell that is merged down a column, such as one department beside its staff, holds for each of those rows.
    for (const { first, last } of mergedRanges(parts.xml(path, new Set(["sheetData"])))) {
      const text = texts.get(first.row)?.[first.column];
      for (let row = first.row + 1; text && row <= Math.min(last.row, first.row + MAX_SHEET_ROWS); row++) {
        const cells = texts.get(row);
        if (cells) cells[first.column] = text;
      }
    }
    return {
      name,
      rows: [...texts].map(([row, cells]) => ({ row: row + 1, cells: Array.from(cells, (text) => text ?? "") })),
    };
  });
}

function spread(cells: SheetRow["cells"]): (string | undefined)[] {
  const texts: string[] = [];
  for (const { column, text } of cells) {
    if (column >= MAX_SHEET_COLUMNS) throw tooWide();
    texts[column] = text;
  }
  return texts;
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
