import type { Line } from "./lines.ts";

/** What a cell needs from its table to be understood. */
export type RowContext = {
  /** The short cell to the left that names what this one is about, such as 注册资本. */
  label: string;
  /** What a reader would call the whole row: a scoring item's name, or the goods that it specifies. */
  name: string;
  /** Whether the table awards points. */
  isScoring: boolean;
  /** The column titles, and the opening words of the row's cells. */
  surroundings: string;
};

/** The paragraphs of one cell, and its words. */
type Cell = { paragraphs: Line[]; column: number; words: string };

const LONGEST_LABEL = 16;
const LONGEST_NAME = 40;
const CELL_OPENING = 30;
const LONGEST_SUMMARY = 150;

const COLUMN_TITLE = /^(?:序号|条款号|评[分审](?:项目?|因素|内容|标准|准则|细则|指标)|分值|权重)/;
const SCORING_TITLE = /^(?:评分|分值|权重|满分|标准分|最高分)/;
/** A cell under one of these says little without it. */
const SPEAKING_TITLE = /^.{0,4}品牌.{0,6}$/;
/** The cells under these describe a row, and do not name it. */
const DESCRIBING_TITLE = /品牌|型号|单位$|数量|方式|备注|产地/;
/** These say how an item is scored or counted, and not what it is. */
const NAMES_NOTHING = /^(?:专家[评打]分|[主客]观(?:分|题|评审)?|详细评审|(?:拒绝|接受)进口|工业|不适用|必须|是|否)$/;

/** The context of each paragraph that lies in a table. */
export function rowContexts(paragraphs: readonly Line[], text: string): Map<Line, RowContext> {
  const contexts = new Map<Line, RowContext>();
  let table: number | undefined;
  let titles: readonly Cell[] = [];
  let name = "";
  for (const cells of rowsOf(paragraphs, text)) {
    const first = cells[0]?.paragraphs[0]?.cell;
    const isShort = cells.every(({ words }) => words.length <= LONGEST_LABEL);
    const isHead = isShort && cells.filter(({ words }) => COLUMN_TITLE.test(words)).length > (first?.row === 0 ? 0 : 1);
    if (first?.table !== table) [table, titles, name] = [first?.table, [], ""];
    // A row that starts further right lies under a merged cell, which is its name too.
    const titleOf = (cell: Cell): string => titles.find(({ column }) => column === cell.column)?.words ?? "";
    name = nameOf(cells.filter((cell) => !DESCRIBING_TITLE.test(titleOf(cell)))) ?? (first?.column ? name : "");
    const surroundings = `${summarise(isHead ? [] : titles)}。${summarise(cells)}`;
    if (isHead || (first?.row === 0 && isShort)) titles = cells;
    const isScoring = titles.some(({ words }) => SCORING_TITLE.test(words));
    let label = "";
    for (const cell of cells) {
      const column = titles === cells ? "" : titleOf(cell);
      const context = { label: SPEAKING_TITLE.test(column) ? column : label, name, isScoring, surroundings };
      for (const paragraph of cell.paragraphs) contexts.set(paragraph, context);
      if (cell.paragraphs.length === 1 && canName(cell, LONGEST_LABEL)) label = cell.words.replace(/：$/, "");
    }
  }
  return contexts;
}

function rowsOf(paragraphs: readonly Line[], text: string): Cell[][] {
  const rows = new Map<string, Cell[]>();
  for (const paragraph of paragraphs) {
    if (paragraph.row === undefined) continue;
    const cells = rows.get(paragraph.row) ?? [];
    rows.set(paragraph.row, cells);
    const column = paragraph.cell?.column ?? cells.length;
    if (cells.at(-1)?.column !== column) cells.push({ paragraphs: [], column, words: "" });
    const cell = cells.at(-1);
    if (!cell) continue;
    cell.paragraphs.push(paragraph);
    cell.words += text.slice(paragraph.from, paragraph.to);
  }
  return [...rows.values()];
}

function canName({ words }: Cell, longest: number): boolean {
  return (
    words.length <= longest && /^[^，。；]*[\u4e00-\u9fff]{2}[^，。；]*$/.test(words) && !NAMES_NOTHING.test(words)
  );
}

/** The last short cell before the row's longest, or else its first. */
function nameOf(cells: readonly Cell[]): string | undefined {
  const longest = cells.reduce(
    (best, { words }, at) => (words.length > (cells[best]?.words.length ?? 0) ? at : best),
    0,
  );
  const fits = (cell: Cell): boolean => canName(cell, LONGEST_NAME) && !cell.words.endsWith("：");
  return (cells.slice(0, longest).findLast(fits) ?? cells.find(fits))?.words;
}

function summarise(cells: readonly Cell[]): string {
  return cells
    .map(({ words }) => words.slice(0, CELL_OPENING))
    .join("。")
    .slice(0, LONGEST_SUMMARY);
}
