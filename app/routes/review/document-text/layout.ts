/** Turns a part's blocks and findings into what is drawn: paragraphs and tables, cut where the marks begin and end. */

import type { Block, Span } from "#contract/common/structured-text.ts";
import type { Finding } from "#contract/review/documents/endpoints.ts";
import { MARKS, type Mark } from "#contract/review/documents/values.ts";

export type Marked = Pick<Finding, "id" | "number" | "span"> & { mark: Exclude<Mark, "deleted"> };

/** A stretch of one block under one mark. `opens` are the findings that begin here. */
export type Piece = { start: number; text: string; mark: Marked | undefined; opens: Marked[] };

/** `opensAnnex` names the embedded file that begins with this paragraph or table. */
export type Paragraph = { start: number; block: Block; pieces: Piece[]; opensAnnex?: string };
export type Cell = { column: number; width: number; paragraphs: Paragraph[] };
export type Row = { row: number; cells: Cell[] };
export type Table = { start: number; table: number; rows: Row[]; opensAnnex?: string };

export function layOut(blocks: readonly Block[], start: number, findings: readonly Marked[]): (Paragraph | Table)[] {
  const placed = findings.flatMap((finding) => (finding.span ? [{ ...finding.span, finding }] : []));
  const items: (Paragraph | Table)[] = [];
  let offset = start;
  for (const [index, block] of blocks.entries()) {
    const opensAnnex = block.annex === blocks[index - 1]?.annex ? undefined : block.annex;
    const paragraph = { start: offset, block, pieces: cut(block.text, offset, placed), opensAnnex };
    offset += block.text.length + "\n".length;
    if (block.cell) addToTable(items, paragraph, block.cell);
    else items.push(paragraph);
  }
  for (const item of items) if ("rows" in item) widenCells(item);
  return items;
}

function cut(text: string, start: number, placed: readonly (Span & { finding: Marked })[]): Piece[] {
  const end = start + text.length;
  const touching = placed.filter((span) => span.start < end && span.end > start);
  const inside = touching.flatMap((span) => [span.start, span.end]).filter((edge) => edge > start && edge < end);
  const edges = [...new Set([start, ...inside])].sort((a, b) => a - b);
  return edges.map((from, index) => {
    const covering = touching.filter((span) => span.start <= from && span.end > from);
    return {
      start: from,
      text: text.slice(from - start, (edges[index + 1] ?? end) - start),
      mark: covering.map(({ finding }) => finding).sort((a, b) => weight(a) - weight(b))[0],
      opens: covering.filter((span) => span.start === from).map(({ finding }) => finding),
    };
  });
}

/** Where findings overlap, the worst one that stands gives the colour. */
function weight({ mark }: Marked): number {
  return MARKS.indexOf(mark);
}

function addToTable(
  items: (Paragraph | Table)[],
  paragraph: Paragraph,
  { table, row, column }: NonNullable<Block["cell"]>,
): void {
  const last = items[items.length - 1];
  const current =
    last && "rows" in last && last.table === table
      ? last
      : append<Table>(items, { start: paragraph.start, table, rows: [], opensAnnex: paragraph.opensAnnex });
  const lastRow = current.rows[current.rows.length - 1];
  const { cells } = lastRow?.row === row ? lastRow : append<Row>(current.rows, { row, cells: [] });
  const lastCell = cells[cells.length - 1];
  const cell = lastCell?.column === column ? lastCell : append<Cell>(cells, { column, width: 1, paragraphs: [] });
  cell.paragraphs.push(paragraph);
}

function append<Item>(list: { push(item: NoInfer<Item>): void }, item: Item): Item {
  list.push(item);
  return item;
}

/** Empty and merged cells have no block, so each cell reaches to the next one and the columns stay in line. */
function widenCells({ rows }: Table): void {
  const columns = rows.reduce((most, { cells }) => Math.max(most, (cells[cells.length - 1]?.column ?? 0) + 1), 0);
  for (const { cells } of rows) {
    if (cells[0]?.column !== 0) cells.unshift({ column: 0, width: 1, paragraphs: [] });
    for (const [index, cell] of cells.entries()) cell.width = (cells[index + 1]?.column ?? columns) - cell.column;
  }
}
