import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import type { Block } from "#contract/common/structured-text.ts";
import { type Notice, notice } from "#contract/notices.ts";
import { type Content, leavesOf, type Paragraph, type Table } from "./content.ts";
import { tooLong } from "./refusals.ts";

const LINE = /[^\n\r\v\f\u0085\u2028\u2029]+/g;
/** Controls, lone surrogates and marks of no width. PostgreSQL's jsonb rejects some, and the rest split words. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]/gu;
const FEWEST_CELLS = 3;
const LONGEST_HEADING = 80;

type Place = Block["cell"];

/** Flattens a document into clean blocks, and refuses it as soon as it passes the limit on characters. */
export function toBlocks(document: Content): Block[] {
  const blocks: Block[] = [];
  let characters = 0;
  let tables = 0;
  const skimmed: { after: number; page?: number }[] = [];

  // Where nothing at all is ticked, a box as a bullet offers no choice, and its clause is in force.
  const hasChoices = leavesOf(document).some((part) => part.kind === "paragraph" && /[☑☒✓✔√■]/.test(part.text));

  function addParagraph(part: Paragraph, place?: () => Place): void {
    const { heading, page, ocr, annex, boxBullet } = part;
    const lines = boxBullet && !hasChoices ? part.text.slice(1) : part.text;
    for (const [line] of lines.matchAll(LINE)) {
      const text = cleaned(line);
      if (!text) continue;
      characters += text.length;
      if (characters > MAX_CHARACTERS) throw tooLong();
      const block: Block = { text };
      // Writers often put whole clauses in a heading style, to get its font.
      if (heading && text.length <= LONGEST_HEADING && !/[。；;]$/.test(text)) block.heading = true;
      if (place) block.cell = place();
      if (page) block.page = page;
      if (ocr) block.ocr = true;
      if (annex) block.annex = annex;
      blocks.push(block);
    }
  }

  function addTable({ rows }: Table): void {
    let table = -1;
    for (const [row, cells] of rows.entries()) {
      for (const { column, content } of cells) {
        add(content, () => {
          // A table's blocks must stand together, so after a nested table the outer one goes on under a new number.
          if (table < 0 || table !== tables - 1) table = tables++;
          return { table, row, column };
        });
      }
    }
  }

  function add(content: Content, place?: () => Place): void {
    for (const part of content) {
      if (part.kind === "paragraph") addParagraph(part, place);
      else if (part.kind === "skimmed") skimmed.push({ after: blocks.length - 1, page: part.page });
      else if (part.kind === "table") {
        const [first = [], ...others] = part.rows;
        const isFrame = others.length === 0 && first.length === 1;
        if (isFrame) add(first[0]?.content ?? [], place);
        else addTable(part);
      }
    }
  }

  add(document);
  for (const { after, page } of skimmed) {
    const before = page
      ? blocks.findLast((block, index) => index <= after && (block.page ?? 0) <= page)
      : blocks[after];
    const block = before ?? blocks[0];
    if (block) block.skimmed = [...(block.skimmed ?? []), page ? { page } : {}];
  }
  return blocks;
}

export function lostCharacters(blocks: Block[]): Notice[] {
  const count = blocks.reduce((sum, { text }) => sum + text.split("\ufffd").length - 1, 0);
  return count > 0 ? [notice("gap.lostCharacters", { count })] : [];
}

/** Tabs between three fields or more set apart the cells of a pasted table, and are kept. Any other is a space. */
function cleaned(line: string): string {
  const fields = line.split("\t").map((field) => field.replace(INVISIBLE, ""));
  const isRow = fields.filter((field) => field.trim()).length >= FEWEST_CELLS;
  return fields.join(isRow ? "\t" : " ").trim();
}
