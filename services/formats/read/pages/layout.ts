import { type Content, marginNotes, type Paragraph, paragraph, type Table } from "../content.ts";
import { type Flow, type FlowCell, type FlowLine, type FlowTable, flowOf } from "./flow.ts";
import { distinct, heightOf } from "./geometry.ts";
import { joinWrapped } from "./lines.ts";
import type { Page } from "./page.ts";
import { withoutRunningHeads } from "./running-heads.ts";
import { continues, endsSentence, isCentred, isFull } from "./wrapping.ts";

const SAME_EDGE = 6;

/** Recovers paragraphs and tables from where things are drawn, also where a page break cuts through them. */
export function layOut(pages: readonly Page[]): Content {
  const flow: Flow = [];
  let previous: Page | undefined;
  const { pages: bodies, heads } = withoutRunningHeads(pages);
  for (const page of bodies) {
    // Nothing runs on across a page that could not be read.
    if (page.number > (previous?.number ?? 0) + 1) flow.push({ kind: "aside", top: 0, content: [] });
    append(flow, flowOf(page));
    previous = page;
  }
  return [...toContent(flow, bodySize(pages)), ...marginNotes(heads.map((text) => paragraph(text)))];
}

function bodySize(pages: readonly Page[]): number {
  const counts = new Map<number, number>();
  for (const run of pages.flatMap(({ runs }) => runs)) {
    const size = Math.round(heightOf(run));
    counts.set(size, (counts.get(size) ?? 0) + run.text.length);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function append(flow: Flow, more: Flow): void {
  const [last, first] = [flow.at(-1), more[0]];
  const isCut = last?.kind === "table" && first?.kind === "table" && Math.abs(last.width - first.width) < 2 * SAME_EDGE;
  if (isCut) appendRows(last, first.rows);
  for (const item of more.slice(Number(isCut))) flow.push(item);
}

function appendRows(table: FlowTable, more: FlowCell[][]): void {
  const isRepeatedHeader = (row: FlowCell[], index: number): boolean => textOf(row) === textOf(table.rows[index] ?? []);
  const headers = more.findIndex((row, index) => !isRepeatedHeader(row, index));
  const [first = [], ...rest] = more.slice(Math.max(0, headers));

  const pairs = first.map((cell) => ({ cell, above: lastCellAt(table, cell.left) }));
  const filled = pairs.filter(({ cell }) => cell.flow.length > 0);
  const isCutShort = ({ cell, above }: (typeof pairs)[number]): boolean => {
    const last = above?.flow.at(-1);
    if (!above || last?.kind !== "line") return false;
    return textOf([above]).length >= 10 && !endsSentence(last) && isFull(last, textOf([cell]));
  };
  // The rest of a row that the page cut has nothing in the cells that were finished on the page before.
  const isSameRow =
    filled.length < pairs.length &&
    filled.every(({ above }) => above) &&
    (filled.some(isCutShort) || (first[0]?.flow.length === 0 && filled.length <= pairs.length / 2));
  if (isSameRow) for (const { cell, above } of filled) append(above?.flow ?? [], cell.flow);
  else table.rows.push(first);
  table.rows.push(...rest);
}

function lastCellAt({ rows }: FlowTable, left: number): FlowCell | undefined {
  const isThere = (cell: FlowCell): boolean => Math.abs(cell.left - left) < SAME_EDGE;
  return rows.findLast((row) => row.some(isThere))?.find(isThere);
}

function textOf(cells: FlowCell[]): string {
  return cells.flatMap(({ flow }) => flow.map((item) => (item.kind === "line" ? item.text : ""))).join("");
}

function toContent(flow: Flow, size: number): Content {
  const content: Content = [];
  let open: { paragraph: Paragraph; first: FlowLine; last: FlowLine } | undefined;
  for (const item of flow) {
    if (item.kind !== "line") {
      content.push(...(item.kind === "table" ? [toTable(item, size)] : item.content));
      open = undefined;
    } else if (open && continues(open.first, open.last, item, size)) {
      open.paragraph.text = joinWrapped(open.paragraph.text, item.text);
      open.paragraph.ocr ||= item.ocr;
      open.last = item;
    } else {
      const heading = !item.inCell && item.size > 1.15 * size && isCentred(item);
      open = {
        paragraph: { kind: "paragraph", text: item.text, heading, page: item.page, ocr: item.ocr },
        first: item,
        last: item,
      };
      content.push(open.paragraph);
    }
  }
  return content;
}

function toTable({ rows }: FlowTable, size: number): Table {
  const edges = distinct(
    rows.flat().map(({ left }) => left),
    SAME_EDGE,
  );
  return {
    kind: "table",
    rows: rows.map((cells) =>
      cells.map(({ left, flow }) => ({
        column: edges.findLastIndex((edge) => edge <= left),
        content: toContent(flow, size),
      })),
    ),
  };
}
