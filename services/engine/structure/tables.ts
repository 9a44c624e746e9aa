import type { Line } from "./lines.ts";

/** What a cell needs from its table to be understood. */
export type RowContext = {
  /** The short cell to the left that names what this one is about, such as 注册资本. */
  label: string;
  /** The column titles, and the opening words of the row's cells. */
  surroundings: string;
};

const LONGEST_LABEL = 16;
const CELL_OPENING = 30;
const LONGEST_SUMMARY = 150;

/** The context of each paragraph that lies in a table. */
export function rowContexts(paragraphs: readonly Line[], text: string): Map<Line, RowContext> {
  const rows = new Map<string, Line[]>();
  for (const paragraph of paragraphs) {
    if (paragraph.row === undefined) continue;
    const cells = rows.get(paragraph.row) ?? [];
    cells.push(paragraph);
    rows.set(paragraph.row, cells);
  }
  const summaries = new Map([...rows].map(([row, cells]) => [row, summarise(cells, text)]));
  const contexts = new Map<Line, RowContext>();
  for (const [row, cells] of rows) {
    const table = cells[0]?.cell?.table;
    const titles = row === `${table}:0` ? "" : (summaries.get(`${table}:0`) ?? "");
    const surroundings = `${titles}。${summaries.get(row)}`;
    let label = "";
    cells.forEach((paragraph, index) => {
      contexts.set(paragraph, { label, surroundings });
      const words = text.slice(paragraph.from, paragraph.to);
      const fillsCell =
        !paragraph.cell ||
        [cells[index - 1], cells[index + 1]].every((other) => other?.cell?.column !== paragraph.cell?.column);
      if (fillsCell && words.length <= LONGEST_LABEL && /^[\u4e00-\u9fff]{2}[^，。；]*$/.test(words))
        label = words.replace(/：$/, "");
    });
  }
  return contexts;
}

function summarise(cells: readonly Line[], text: string): string {
  return cells
    .map(({ from, to }) => text.slice(from, Math.min(to, from + CELL_OPENING)))
    .join("。")
    .slice(0, LONGEST_SUMMARY);
}
