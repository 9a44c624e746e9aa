import type { Block } from "#contract/common/structured-text.ts";
import type { Paper, PaperPart, Table } from "#contract/review/papers/values.ts";

/** A text that was read from any file, as a paper with its title, headings and tables. */
export function paperOfText(blocks: readonly Block[], title: string, author: string): Paper {
  const groups: Block[][] = [];
  for (const block of blocks) {
    const group = groups.at(-1);
    const [first] = group ?? [];
    if (group && block.cell && first?.cell?.table === block.cell.table && first.annex === block.annex)
      group.push(block);
    else groups.push([block]);
  }
  const parts = groups.flatMap((group, index): PaperPart[] => {
    const [first] = group;
    if (!first) return [];
    if (first.cell) return [tableOf(group)];
    const isTitle = index < 5 && first.text.replace(/\s/g, "") === title.replace(/\s/g, "");
    return [{ type: isTitle ? "title" : first.heading ? "section" : "body", text: first.text }];
  });
  return { title, author, parts };
}

function tableOf(blocks: readonly Block[]): Table {
  const rows = new Map<number, Map<number, string[]>>();
  const used = new Set<number>();
  for (const { cell, text } of blocks) {
    if (!cell) continue;
    const row = rows.get(cell.row) ?? new Map<number, string[]>();
    rows.set(cell.row, row.set(cell.column, [...(row.get(cell.column) ?? []), text]));
    used.add(cell.column);
  }
  const columns = [...used].sort((a, b) => a - b);
  return {
    type: "table",
    widths: columns.map(() => 1),
    rows: Array.from(rows.values(), (row) => columns.map((column) => row.get(column)?.join("\n") ?? "")),
  };
}
