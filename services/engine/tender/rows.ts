/** A tender as rows of cells, in which a paragraph outside any table is a row of one. */
import type { Span } from "#contract/common/structured-text.ts";
import type { Clause } from "../structure/clause.ts";
import type { Structure } from "../structure/clauses.ts";
import type { Line, Range } from "../structure/lines.ts";
import { type Marker, markerAt } from "../structure/markers.ts";
import type { Folded } from "../text/fold.ts";
import { cellsOf } from "./spaced-rows.ts";

/** Folded words, and the stretch of the source that they came from. */
export type Piece = Span & { text: string };
/** A paragraph's sentences leave out its numbering. */
export type Paragraph = Piece & { marker: Marker | undefined; sentences: Piece[] };
export type Cell = Piece & { column: number; paragraphs: Paragraph[] };
export type Row = Span &
  Pick<Clause, "part" | "location"> & {
    cells: Cell[];
    /** Text that is parted by tabs or spaces has rows, but no tables to number. */
    table: number | "tabbed" | undefined;
  };

/** Bounds the work of every pattern, and keeps a sentence within the longest quote. */
const SENTENCE = /[^。；]{1,240}[。；]?/g;

/** A line this long may have been wrapped at the margin. */
const FULL_LINE = 24;

export function rowsOf(structure: Structure): Row[] {
  const { folded, clauses } = structure;
  const paragraphs = fieldsOf(structure);
  const rows: Row[] = [];
  let clause = 0;
  paragraphs.forEach((line, index) => {
    const paragraph = paragraphOf(line, folded);
    const { start, end } = paragraph;
    while ((clauses[clause + 1]?.start ?? end) < end && (clauses[clause]?.end ?? end) <= start) clause++;
    if (line.row === undefined || line.row !== paragraphs[index - 1]?.row) {
      const table = line.cell?.table ?? (line.row === undefined ? undefined : "tabbed");
      const { part, location = "第1段" } = clauses[clause] ?? {};
      rows.push({ start, end, cells: [], table, part, location });
    }
    const row = rows.at(-1);
    if (!row) return;
    row.end = end;
    const column = line.cell?.column ?? row.cells.length;
    const cell = row.cells.at(-1);
    if (cell?.column === column) {
      cell.paragraphs.push(paragraph);
      cell.text += paragraph.text;
      cell.end = end;
    } else row.cells.push({ text: paragraph.text, start, end, column, paragraphs: [paragraph] });
  });
  return rows;
}

/** Short lines are rejoined for the rules' sake, but 预算：9万元 above 保证金为1万元 must not read as one sentence. */
function fieldsOf({ lines: written, paragraphs, folded }: Structure): Line[] {
  const lines = written.flatMap((line) => cellsOf(line, folded));
  const openings = new Set(paragraphs.map(({ from }) => from));
  const fields: Line[] = [];
  lines.forEach((line, index) => {
    const [open, previous] = [fields.at(-1), lines[index - 1]];
    if (open && previous && !openings.has(line.from) && wraps(previous, line, folded.text)) open.to = line.to;
    else fields.push({ ...line });
  });
  return fields;
}

function wraps(line: Line, next: Line, text: string): boolean {
  if (next.cell ? next.cell.column !== line.cell?.column : next.row !== undefined) return false;
  const words = text.slice(line.from, line.to);
  if (/[，、（《“〔为的至]$/.test(words) || /[，、。；：）》”〕%]/.test(text.charAt(next.from))) return true;
  return words.length >= FULL_LINE && !/^[^，。；]{2,12}：[^，。；]*[元日%）]$/.test(words);
}

function paragraphOf({ from, to }: Range, folded: Folded): Paragraph {
  const whole = pieceOf({ from, to }, folded);
  const marker = /^[\d.]+$/.test(whole.text) ? undefined : markerAt(folded.text, from, to);
  const opening = marker?.end ?? from;
  const sentences = Array.from(folded.text.slice(opening, to).matchAll(SENTENCE), ({ 0: words, index }) =>
    pieceOf({ from: opening + index, to: opening + index + words.length }, folded),
  );
  return { text: whole.text, start: whole.start, end: whole.end, marker, sentences };
}

/** Folding drops white space, which would run a date into its hour. Wingdings' boxes arrive as ¨ and þ. */
function pieceOf({ from, to }: Range, { text, origin }: Folded): Piece {
  const isApart = (at: number): boolean => (origin[from + at + 1] ?? 0) - (origin[from + at] ?? 0) > 1;
  const words = text
    .slice(from, to)
    .replace(/\d(?=\d{1,2}[:时点])/g, (digit, at: number) => (isApart(at) ? `${digit} ` : digit))
    .replace(/[¨þ]/g, (box) => (box === "þ" ? "☑" : "□"));
  return { text: words, start: origin[from] ?? 0, end: (origin[to - 1] ?? 0) + 1 };
}

/** The bid forms and the contract have blanks and sample figures that say nothing about this purchase. */
export function isTemplate({ part }: Pick<Row, "part">): boolean {
  return part === "forms" || part === "contract";
}
