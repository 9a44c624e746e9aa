import type { Content, Table } from "../content.ts";
import { damaged } from "../refusals.ts";

/** .doc and .rtf have no table as such: each paragraph says how deep it lies, and marks end its cell and its row. */
export type TableBuilder = {
  add(depth: number, parts: Content): void;
  endCell(depth: number): void;
  /** `edges` are the left edges of the row's cells, from which the columns of merged cells are worked out. */
  endRow(depth: number, edges: number[]): void;
  finish(): Content;
};

type Row = { cells: Content[]; edges: number[] };
type OpenTable = { rows: Row[]; cells: Content[]; cell: Content };

const MAX_DEPTH = 50;
/** In twentieths of a point. Edges that differ by less are the same column. */
const EDGE_TOLERANCE = 60;

export function tableBuilder(): TableBuilder {
  const body: Content = [];
  const open: OpenTable[] = [];

  function reach(depth: number): OpenTable | undefined {
    if (depth > MAX_DEPTH) throw damaged();
    while (open.length < depth) open.push({ rows: [], cells: [], cell: [] });
    for (const table of open.splice(depth).reduceRight(nest, [])) (open.at(-1)?.cell ?? body).push(table);
    return open.at(-1);
  }

  return {
    add(depth, parts) {
      const target = reach(depth)?.cell ?? body;
      for (const part of parts) target.push(part);
    },
    endCell(depth) {
      const table = reach(depth);
      table?.cells.push(table.cell.splice(0));
    },
    endRow(depth, edges) {
      const table = reach(depth);
      table?.rows.push({ cells: table.cells.splice(0), edges });
    },
    finish() {
      reach(0);
      return body;
    },
  };
}

function nest(inner: Content, { rows, cells, cell }: OpenTable): Content {
  const unfinished = [...cells, [...cell, ...inner]].filter((content) => content.length > 0);
  return [toTable(unfinished.length > 0 ? [...rows, { cells: unfinished, edges: [] }] : rows)];
}

function toTable(rows: Row[]): Table {
  const columnAt = new Map<number, number>();
  let column = -1;
  let last = -Infinity;
  for (const edge of [...new Set(rows.flatMap(({ edges }) => edges))].sort((a, b) => a - b)) {
    if (edge - last > EDGE_TOLERANCE) [column, last] = [column + 1, edge];
    columnAt.set(edge, column);
  }
  return {
    kind: "table",
    rows: rows.map(({ cells, edges }) => {
      let previous = -1;
      return cells.map((content, index) => {
        previous = Math.max(previous + 1, columnAt.get(edges[index] ?? Number.NaN) ?? 0);
        return { column: previous, content };
      });
    }),
  };
}
