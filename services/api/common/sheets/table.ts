import { notice, Refusal } from "#contract/notices.ts";
import type { Grid, GridRow } from "#formats/read/sheets/grids.ts";

/** `headings` are the names that the column may go by, the template's first. */
export type Column = { headings: readonly string[]; isRequired?: boolean };

export type TableRow<Key extends string | number> = {
  row: number;
  /** "" where the cell is blank or the sheet lacks the column. */
  cell(key: Key): string;
  /** Where that cell is, as the user's program names it: `C7`, or `Figures!C7` on a tab. */
  address(key: Key): string;
  /** The first text in the row, in whatever column, by which a footer can be told. */
  opening: string;
};

export type Table<Key extends string | number> = {
  grid: Grid;
  /** The number of the header's row; of its last, if it takes two. */
  headerRow: number;
  rows: TableRow<Key>[];
};

type Columns<Key extends string | number> = Readonly<Record<Key, Column>>;
type Header = GridRow & { grid: Grid; places: Map<Column, number[]>; absent: Column[]; missing: Column[] };

/** How many rows of titles and instructions may stand above a header. */
const HEADER_WITHIN = 30;

/** The rows under the header that has the most of these columns. Other columns, and repeats of the header, are ignored. */
export function findTable<Key extends string | number>(grids: readonly Grid[], columns: Columns<Key>): TableRow<Key>[] {
  const [best] = likeliestHeaders(grids, Object.values<Column>(columns), HEADER_WITHIN);
  const rows = best ? tableUnder(best, columns).rows : [];
  if (rows.length === 0) throw new Refusal(notice("sheet.empty"));
  return rows;
}

/**
 * The same for a table that a file need not have, that may have no rows, and that may stand beneath another. It is
 * there if some row has at least `least` of its headings.
 */
export function seekTable<Key extends string | number>(
  grids: readonly Grid[],
  columns: Columns<Key>,
  least: number,
): Table<Key> | undefined {
  const headers = likeliestHeaders(grids, Object.values<Column>(columns), MAX_LEADING_ROWS);
  const [best, ...others] = headers.filter(({ places, absent }) => places.size - absent.length >= least);
  if (!best) return undefined;
  const rival = others.find(({ grid, missing }) => grid !== best.grid && missing.length === 0);
  if (rival) throw new Refusal(notice("sheet.twoTables", { first: best.grid.name, second: rival.grid.name }));
  return tableUnder(best, columns);
}

/** Room for a short table, with its titles and notes, above the one that is sought. */
const MAX_LEADING_ROWS = 100;

export function cellAddress({ name }: Grid, row: number, place: number): string {
  return `${name && `${name}!`}${columnLetters(place)}${row}`;
}

function columnLetters(place: number): string {
  return (place >= 26 ? columnLetters(Math.floor(place / 26) - 1) : "") + String.fromCharCode(65 + (place % 26));
}

function likeliestHeaders(grids: readonly Grid[], wanted: readonly Column[], within: number): Header[] {
  function judge(grid: Grid, header: GridRow): Header {
    const places = new Map(wanted.map((column) => [column, placesOf(column, header)]));
    const absent = wanted.filter((column) => places.get(column)?.length === 0);
    return { ...header, grid, places, absent, missing: absent.filter(({ isRequired }) => isRequired) };
  }

  /** Under a heading that is merged across several columns, the others stand only in the upper of two rows. */
  function judgeWithRowAbove(grid: Grid, lower: GridRow, upper: GridRow | undefined): Header {
    const alone = judge(grid, lower);
    if (upper?.row !== lower.row - 1 || alone.absent.length === wanted.length) return alone;
    const length = Math.max(upper.cells.length, lower.cells.length);
    const cells = Array.from({ length }, (_, place) => lower.cells[place] || upper.cells[place] || "");
    return judge(grid, { row: lower.row, cells });
  }

  return grids
    .flatMap((grid) =>
      grid.rows.slice(0, within).map((row, index) => judgeWithRowAbove(grid, row, grid.rows[index - 1])),
    )
    .toSorted((a, b) => a.missing.length - b.missing.length || a.absent.length - b.absent.length);
}

function tableUnder<Key extends string | number>(header: Header, columns: Columns<Key>): Table<Key> {
  const { grid, places, absent } = header;
  const missing = absent.length === places.size && header.missing.length === 0 ? absent : header.missing;
  if (missing.length > 0)
    throw new Refusal(
      notice("sheet.missingColumns", { columns: missing.map(({ headings }) => headings[0]).join("、") }),
    );
  const [repeated] = [...places].find(([, found]) => found.length > 1) ?? [];
  if (repeated) throw new Refusal(notice("sheet.repeatedColumn", { column: repeated.headings[0] ?? "" }));

  const read = [...places.values()].flat();
  const placeOf = (key: Key): number => places.get(columns[key])?.[0] ?? -1;
  const rows = grid.rows
    .filter(
      ({ row, cells }) =>
        row > header.row && read.some((place) => cells[place] && cells[place] !== header.cells[place]),
    )
    .map(({ row, cells }) => ({
      row,
      cell: (key: Key) => cells[placeOf(key)] ?? "",
      address: (key: Key) => cellAddress(grid, row, Math.max(0, placeOf(key))),
      opening: cells.find(Boolean) ?? "",
    }));
  return { grid, headerRow: header.row, rows };
}

/** Where the first of the column's names that occurs at all stands: as written, or else without a note in brackets. */
function placesOf({ headings }: Column, { cells }: GridRow): number[] {
  const written = cells.map(comparable);
  const bare = written.map((heading) => heading.replace(/\(.*\)|\[.*\]|【.*】/g, ""));
  const matches = headings
    .map(comparable)
    .flatMap((name) =>
      [written, bare].map((row) => row.flatMap((heading, place) => (heading === name ? [place] : []))),
    );
  return matches.find((places) => places.length > 0) ?? [];
}

function comparable(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s*:_-]/g, "");
}
