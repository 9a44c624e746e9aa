import { notice, Refusal } from "#contract/notices/index.ts";
import type { Grid, GridRow } from "#formats/read/sheets/grids.ts";

/** `headings` are the names that the column may go by, the template's first. */
export type Column = { headings: readonly string[]; isRequired?: boolean };

/** `cell` gives "" where the cell is blank or the sheet lacks the column. */
export type TableRow<Key extends string> = { row: number; cell(key: Key): string };

/** How many rows of titles and instructions may stand above a header. */
const HEADER_WITHIN = 30;

/** The rows under the header that has the most of these columns. Other columns, and repeats of the header, are ignored. */
export function findTable<Key extends string>(
  grids: readonly Grid[],
  columns: Readonly<Record<Key, Column>>,
): TableRow<Key>[] {
  const wanted = Object.values<Column>(columns);
  const candidates = grids.flatMap(({ rows }) =>
    rows.slice(0, HEADER_WITHIN).map((header, index) => {
      const places = new Map(wanted.map((column) => [column, placesOf(column, header)]));
      const absent = wanted.filter((column) => places.get(column)?.length === 0);
      return { rows, index, header, places, absent, missing: absent.filter(({ isRequired }) => isRequired) };
    }),
  );
  const [best] = candidates.toSorted(
    (a, b) => a.missing.length - b.missing.length || a.absent.length - b.absent.length,
  );
  if (!best) throw new Refusal(notice("sheet.empty"));

  const { rows, index, header, places, absent } = best;
  const missing = absent.length === wanted.length && best.missing.length === 0 ? absent : best.missing;
  if (missing.length > 0)
    throw new Refusal(
      notice("sheet.missingColumns", { columns: missing.map(({ headings }) => headings[0]).join("、") }),
    );
  const repeated = wanted.find((column) => (places.get(column)?.length ?? 0) > 1);
  if (repeated) throw new Refusal(notice("sheet.repeatedColumn", { column: repeated.headings[0] ?? "" }));

  const read = [...places.values()].flat();
  const table = rows
    .slice(index + 1)
    .filter(
      ({ cells }) => read.some((place) => cells[place]) && read.some((place) => cells[place] !== header.cells[place]),
    )
    .map(({ row, cells }) => ({ row, cell: (key: Key) => cells[places.get(columns[key])?.[0] ?? -1] ?? "" }));
  if (table.length === 0) throw new Refusal(notice("sheet.empty"));
  return table;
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
