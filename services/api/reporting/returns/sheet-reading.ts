/** A unit's sheet, read back into figures and ledger rows. */
import { type Column, cellAddress, type Grid, seekTable, type Table, type TableRow } from "#api/common/sheets/index.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import type { Quarter } from "#contract/common/periods.ts";
import { LANGUAGES, type Language, type Wording } from "#contract/common/wording.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import {
  columnNames,
  FIGURE_COLUMNS,
  type FigureColumn,
  type Figures,
  ITEMS,
  type Item,
  itemNames,
  LEDGER_FIELDS,
  type LedgerField,
  type LedgerRow,
  LONGEST_DOCUMENT_NUMBER,
  LONGEST_RETURN_TEXT,
  ledgerNames,
  MAX_LEDGER_ROWS,
  returnWords,
} from "#contract/reporting/returns/values.ts";
import { readNumeral } from "#engine/index.ts";
import { LEDGER_CHOICES, listChoices } from "./ledger-choices.ts";
import { readFigures, shortened } from "./typed-figures.ts";
import { choiceIn, comparable, dayIn, type Enumeration, meansNone } from "./typed-values.ts";

export type SheetRow = Pick<LedgerRow, LedgerField>;

/** A table that the file lacks is undefined. With anything `unreadable`, the rest is not to be used. */
export type SheetReading = { figures?: Figures; ledger?: SheetRow[]; unreadable: Notice[] };

type Period = { year: number; quarter: Quarter };

function headed({ zh, en }: Wording, others: string[] = [], isRequired = true): Column {
  return { headings: [zh, en, ...others], isRequired };
}

const FIGURE_HEADINGS: Record<FigureColumn | "item", Column> = {
  item: headed(returnWords.item, ["指标", "指标名称", "统计项目"]),
  1: headed(columnNames[1], ["政府规章"]),
  2: headed(columnNames[2], ["行政规范性文件"]),
  3: headed(columnNames[3], ["一般文件"]),
  4: headed(columnNames[4], ["其他", "其它政策措施"]),
  untyped: headed(columnNames.untyped, [], false),
  total: headed(columnNames.total, ["总计", "小计"], false),
};

// Every column is required, since one that went unnoticed under another heading would be saved as empty.
const LEDGER_HEADINGS: Record<LedgerField, Column> = {
  title: headed(ledgerNames.title, ["文件名", "文件标题", "政策措施名称"]),
  number: headed(ledgerNames.number, ["发文字号", "文件字号"]),
  issuedOn: headed(ledgerNames.issuedOn, ["印发日期", "成文日期", "发文时间"]),
  stage: headed(ledgerNames.stage, ["增量/存量"]),
  documentType: headed(ledgerNames.documentType, ["文件类别"]),
  governmentLevel: headed(ledgerNames.governmentLevel, ["层级", "政府级别"]),
  problem: headed(ledgerNames.problem, ["存在问题", "问题描述"]),
  handling: headed(ledgerNames.handling, ["处理情况", "处置方式"]),
  outcome: headed(ledgerNames.outcome, ["核查情况"]),
  circumstance: headed(ledgerNames.circumstance, ["例外情形"]),
};

/** Fewer headings than this in one row may be chance. */
const LEAST_HEADINGS = 3;

const FOOTER =
  /^((备?注|说明|(填[表报]|审核|联系|制表|负责|单位负责)(人|单位|日期|时间|电话|说明)|notes?|source)\s*\d*\s*([:：]|$)|(合\s*计|总\s*计|小\s*计|total)\s*([:：(（\d]|$))/i;

/** The two tables may each have a tab, or stand one beneath the other. */
export function readReturnSheet(grids: readonly Grid[], period: Period, language: Language): SheetReading {
  const figureTable = seekTable(grids, FIGURE_HEADINGS, LEAST_HEADINGS);
  const ledgerTable = seekTable(grids, LEDGER_HEADINGS, LEAST_HEADINGS);
  if (!figureTable && !ledgerTable) throw new Refusal(notice("return.noTable"));
  const [top, below] = [figureTable, ledgerTable]
    .flatMap((table) => table ?? [])
    .toSorted((a, b) => a.headerRow - b.headerRow);
  const titled = below?.grid === top?.grid ? [top] : [top, below];

  const unreadable = titled.flatMap((table) => (table ? otherQuarters(table, period) : []));
  const figures = figureTable && figuresIn(bodyOf(figureTable, ledgerTable), language, unreadable);
  const ledger = ledgerTable && ledgerIn(bodyOf(ledgerTable, figureTable), language, unreadable);
  return { figures, ledger, unreadable };
}

/** The lines above and beneath the tables, where a sheet says whose it is. */
export function captionsOf(grids: readonly Grid[]): string[] {
  const tables = [seekTable(grids, FIGURE_HEADINGS, LEAST_HEADINGS), seekTable(grids, LEDGER_HEADINGS, LEAST_HEADINGS)];
  return grids.flatMap((grid) => {
    const headerRows = tables.flatMap((table) => (table?.grid === grid ? table.headerRow : []));
    if (headerRows.length === 0) return [];
    return grid.rows
      .map(({ row, cells }) => ({ row, line: cells.filter(Boolean).join(" ") }))
      .filter(({ row, line }) => row < Math.min(...headerRows) || /^(填[表报]|报送)单位/.test(line))
      .map(({ line }) => line);
  });
}

/** Without its footers, and without the other table if that stands beneath it. */
function bodyOf<Key extends string | number>(
  { grid, headerRow, rows }: Table<Key>,
  other?: Table<never>,
): TableRow<Key>[] {
  const end = other?.grid === grid && other.headerRow > headerRow ? other.headerRow : Number.POSITIVE_INFINITY;
  return rows.filter(({ row, opening }) => row < end && !FOOTER.test(opening));
}

/** Last quarter's sheet looks just like this one's, but for its title. */
function otherQuarters({ grid, headerRow }: Table<never>, period: Period): Notice[] {
  const named = grid.rows
    .filter(({ row }) => row < headerRow)
    .flatMap(({ row, cells }) =>
      cells.flatMap((text, place) =>
        Array.from(
          text.matchAll(/(\d{4})\s*(?:年度?\s*第?\s*([1-4一二三四])\s*季度|Q([1-4]))/g),
          ([typed, year, quarter, digit]) => ({
            cell: cellAddress(grid, row, place),
            typed,
            isThis: Number(year) === period.year && readNumeral(quarter ?? digit ?? "") === period.quarter,
          }),
        ),
      ),
    );
  if (named.some(({ isThis }) => isThis)) return [];
  return named.map(({ cell, typed }) => notice("return.otherQuarter", { cell, typed }));
}

function figuresIn(
  rows: readonly TableRow<FigureColumn | "item">[],
  language: Language,
  unreadable: Notice[],
): Figures {
  const rowOf = new Map<Item, TableRow<FigureColumn>>();
  for (const row of rows) {
    const place = { cell: row.address("item"), typed: shortened(row.cell("item")) };
    const item = itemIn(row.cell("item"));
    if (item && rowOf.has(item)) unreadable.push(notice("return.repeatedItem", place));
    else if (item) rowOf.set(item, row);
    // A row without a number is a heading or a remark.
    else if (FIGURE_COLUMNS.some((column) => /^\d/.test(row.cell(column))))
      unreadable.push(notice("return.unknownItem", place));
  }
  for (const item of ITEMS.filter((each) => !rowOf.has(each)))
    unreadable.push(notice("return.absentItem", { item: itemNames[item][language] }));
  if (![...rowOf.values()].some((row) => FIGURE_COLUMNS.some((column) => row.cell(column))))
    unreadable.push(notice("return.noFigures"));

  const { figures, faults } = readFigures(
    (item, column) => rowOf.get(item)?.cell(column) ?? "",
    (item, column) => rowOf.get(item)?.address(column) ?? "",
  );
  unreadable.push(...Object.values(faults));
  return figures;
}

/** People number the items, and add "of which" before them or the unit after. */
function itemIn(label: string): Item | undefined {
  const bare = comparable(label.normalize("NFKC").replace(/(?<=.)\(.*\)$/, ""));
  const name = bare.replace(/^[\d一二三四五六七八九十]*(其中)?|数量?$/g, "");
  return ITEMS.find((item) => LANGUAGES.some((language) => comparable(itemNames[item][language]) === name));
}

function ledgerIn(rows: readonly TableRow<LedgerField>[], language: Language, unreadable: Notice[]): SheetRow[] {
  // A unit with no problem documents writes 无 across the first row.
  const listed = rows.filter((row) => !LEDGER_FIELDS.every((field) => meansNone(row.cell(field))));
  if (listed.length > MAX_LEDGER_ROWS) throw new Refusal(notice("return.ledgerFull", { most: MAX_LEDGER_ROWS }));

  return listed.map((row) => {
    const placeOf = (field: LedgerField): { cell: string; typed: string } => ({
      cell: row.address(field),
      typed: shortened(row.cell(field)),
    });

    function text(field: LedgerField, most: number): string {
      if (row.cell(field).length > most) unreadable.push(notice("return.longCell", { cell: row.address(field), most }));
      return field === "problem" ? row.cell(field) : row.cell(field).replace(/\s*[\n\t]\s*/g, " ");
    }

    function parsed<Value>(
      field: LedgerField,
      parse: (typed: string) => Value | undefined,
      fault: Notice,
    ): Value | null {
      if (meansNone(row.cell(field))) return null;
      const value = parse(row.cell(field));
      if (value === undefined) unreadable.push(fault);
      return value ?? null;
    }

    function choice<Value extends string | number>(field: LedgerField, among: Enumeration<Value>): Value | null {
      const fault = notice("return.badChoice", { ...placeOf(field), choices: listChoices(among, language) });
      return parsed(field, (typed) => choiceIn(typed, among), fault);
    }

    return {
      title: text("title", LONGEST_TITLE),
      number: text("number", LONGEST_DOCUMENT_NUMBER),
      issuedOn: parsed("issuedOn", dayIn, notice("return.badDay", placeOf("issuedOn"))),
      stage: choice("stage", LEDGER_CHOICES.stage),
      documentType: choice("documentType", LEDGER_CHOICES.documentType),
      governmentLevel: choice("governmentLevel", LEDGER_CHOICES.governmentLevel),
      problem: text("problem", LONGEST_RETURN_TEXT),
      handling: choice("handling", LEDGER_CHOICES.handling),
      outcome: choice("outcome", LEDGER_CHOICES.outcome),
      circumstance: choice("circumstance", LEDGER_CHOICES.circumstance),
    };
  });
}
