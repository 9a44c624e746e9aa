/** A text cut into pieces that a model can take, which leave nothing out between them. */
import { type Block, plainText, type Span } from "#contract/common/structured-text.ts";
import { type Clause, clausesOf, type Folded, fold, locateAmong } from "#engine/index.ts";

export type Text = {
  blocks: readonly Block[];
  /** What spans point into. */
  source: string;
  /** `source` as the model sees it: the same, but with a tab between the cells of a row. */
  shown: string;
  folded: Folded;
  clauses: readonly Clause[];
};

/** What a segment cannot be understood without. The model is shown it, but not asked to review it. */
export type Surroundings = { title: string; above: string[]; before: string; after: string };

const CONTEXT_CHARACTERS = 200;
const MOST_ABOVE = 6;

export function openText(blocks: readonly Block[]): Text {
  const source = plainText(blocks);
  const shown = blocks.map((block, index) => block.text + (sharesRow(block, blocks[index + 1]) ? "\t" : "\n")).join("");
  return { blocks, source, shown, folded: fold(source), clauses: clausesOf(blocks) };
}

function sharesRow({ cell }: Block, next: Block | undefined): boolean {
  return cell !== undefined && cell.table === next?.cell?.table && cell.row === next.cell.row;
}

/** Where to cut, best first: before an article, after a paragraph or a row, after a sentence, after a phrase. */
const CUTS = [/^.*\n(?=第.{1,7}[章节条]|[一二三四五六七八九十]+、)/s, /^.*\n/s, /^.*[。；！？\t]/s, /^.*[，,;]/s];

export function segmentsOf({ source, shown }: Text, size: number): Span[] {
  const segments: Span[] = [];
  for (let start = 0, end = 0; start < source.length; start = end) {
    const half = start + Math.floor(size / 2);
    const limit = start + size - Number((source.codePointAt(start + size - 1) ?? 0) > 0xffff);
    const tail = CUTS.map((cut) => cut.exec(shown.slice(half, limit))?.[0]).find(Boolean);
    end = limit >= source.length ? source.length : tail ? half + tail.length : limit;
    segments.push({ start, end });
  }
  return segments;
}

/** The locations at which a passage begins and ends. */
export function reachOf({ clauses }: Text, { start, end }: Span): { from: string; to: string } {
  const from = locateAmong(clauses, start);
  return { from, to: clauses.findLast((clause) => clause.start < end)?.location ?? from };
}

export function surroundingsOf(text: Text, { start, end }: Span): Surroundings {
  const { shown, blocks, clauses } = text;
  const earlier = clauses.filter((clause) => clause.end <= start);
  // The engine's outline has the headings and list stems with their places masked, so they are looked up again.
  const leads = (clauses[earlier.length]?.lead ?? "").split("。").filter(Boolean).slice(-MOST_ABOVE);
  const stems = leads.flatMap((lead) => earlier.findLast(({ reading }) => reading.includes(lead)) ?? []);
  const above = [...new Set(stems)].map((stem) => shown.slice(stem.start, stem.end));
  return {
    title: blocks[0]?.text.slice(0, CONTEXT_CHARACTERS) ?? "",
    above: [...above, tableHeadAt(blocks, start)].filter(Boolean).map((line) => line.slice(-CONTEXT_CHARACTERS)),
    before: shown.slice(Math.max(0, start - CONTEXT_CHARACTERS), start),
    after: shown.slice(end, end + CONTEXT_CHARACTERS),
  };
}

/** The first row of the table that an offset lies in. */
function tableHeadAt(blocks: readonly Block[], offset: number): string {
  let end = 0;
  const { cell } =
    blocks.find(({ text }) => {
      end += text.length + "\n".length;
      return offset < end;
    }) ?? {};
  if (!cell || cell.row === 0) return "";
  const head = blocks.filter((block) => block.cell?.table === cell.table && block.cell.row === 0);
  return head.map(({ text }) => text).join("\t");
}
