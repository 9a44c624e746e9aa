import type { Block } from "#contract/common/structured-text.ts";
import type { Folded } from "../text/fold.ts";

/** A stretch of folded text, from `from` up to but not including `to`. */
export type Range = { from: number; to: number };

/** A block, or one tab-separated field of a block: that is how a table arrives in pasted text. */
export type Line = Range & {
  heading: boolean;
  cell: Block["cell"];
  page: Block["page"];
  annex: Block["annex"];
  /** The same for all the cells or fields of one row, and absent outside tables. */
  row: string | undefined;
};

/** A tab after bare numbering only indents a list item. */
const FIELD_SEPARATOR =
  /(?<!^\s{0,8}[★▲*]?(?:[(（]?[\dA-Za-z一二三四五六七八九十.．]{1,8}[、.．)）]|第\S{1,6}[条章]))\t/;

export function linesOf(blocks: readonly Block[], { origin }: Folded): Line[] {
  const lines: Line[] = [];
  let blockStart = 0;
  let to = 0;
  blocks.forEach(({ text, heading, cell, page, annex }, index) => {
    const fields = cell ? [text] : text.split(FIELD_SEPARATOR);
    const tabbed = fields.filter((field) => field.trim()).length > 1;
    const row = cell ? `${cell.table}:${cell.row}` : tabbed ? `${index}` : undefined;
    for (const field of fields) {
      const from = to;
      blockStart += field.length + 1;
      while ((origin[to] ?? blockStart) < blockStart) to++;
      if (to > from) lines.push({ from, to, heading: heading === true, cell, page, annex, row });
    }
  });
  return lines;
}
