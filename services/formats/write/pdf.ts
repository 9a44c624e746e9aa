import type { Paper, PaperPart, ParagraphStyle, Table } from "#contract/review/papers/values.ts";
import {
  BODY,
  CELL_PADDING,
  letterheadType,
  type PlacedCell,
  placeCells,
  SMALL,
  signatureLines,
  TEXT_WIDTH,
  TITLE,
} from "./paper.ts";
import { openPages, type Pages, type Style } from "./pdf-pages.ts";

export const PDF_MEDIA_TYPE = "application/pdf";

/** `keep` is the room that its last line needs beneath it, for what must stand on the same page. */
type Setting = Style & { indent?: number; fromRight?: number; keep?: number };

const INDENT = 2 * BODY.size;
const SIGNATURE_HEIGHT = 4 * BODY.leading;
const RED = "#ff0000";

const SETTINGS: Record<ParagraphStyle, Setting> = {
  section: { ...BODY, indent: INDENT, strong: true, keep: 2 * BODY.leading },
  item: { ...BODY, indent: INDENT, strong: true, keep: BODY.leading },
  body: { ...BODY, indent: INDENT, align: "justify" },
  flush: { ...BODY, align: "justify" },
  centred: { ...BODY, align: "center" },
  note: { ...SMALL, align: "justify" },
};

export async function writePdf(paper: Paper): Promise<Uint8Array> {
  const pages = await openPages(paper);
  for (const [index, part] of paper.parts.entries()) await setPart(pages, part, paper.parts[index + 1]);
  return pages.finish();
}

async function setPart(pages: Pages, part: PaperPart, next: PaperPart | undefined): Promise<void> {
  switch (part.type) {
    case "letterhead":
      await setText(pages, part.issuer, { ...letterheadType(part.issuer), strong: true, colour: RED, align: "center" });
      pages.advance(4);
      pages.rule(2.5, RED);
      pages.advance(4);
      pages.rule(0.75, RED);
      pages.advance(6);
      await setText(pages, part.number, { ...BODY, align: "right" });
      return pages.advance(BODY.leading);
    case "title":
      await setText(pages, part.text, { ...TITLE, strong: true, align: "center" });
      return pages.advance(BODY.leading);
    case "table":
      return setTable(pages, part);
    case "signature":
      await pages.reserve(SIGNATURE_HEIGHT);
      pages.advance(2 * BODY.leading);
      for (const { text, fromRight } of signatureLines(part.issuer, part.date))
        await setText(pages, text, { ...BODY, align: "right", fromRight });
      return;
    default:
      // A signature never stands alone on its page.
      return setText(pages, part.text, {
        ...SETTINGS[part.type],
        ...(next?.type === "signature" && { keep: SIGNATURE_HEIGHT }),
      });
  }
}

async function setText(pages: Pages, text: string, setting: Setting): Promise<void> {
  const { fromRight = 0, keep = 0, leading } = setting;
  const width = TEXT_WIDTH - fromRight;
  let left = setting.indent ?? 0;
  for (const line of pages.lines(text, setting, width, left)) {
    await pages.reserve(leading + (line.endsParagraph ? keep : 0));
    pages.write(line, setting, { left, width: width - left });
    pages.advance(leading);
    left = 0;
  }
}

/** A row that is taller than this many lines may be parted by the end of a page. */
const TALLEST_WHOLE_ROW = 8;

const rowHeight = (lines: number): number => lines * SMALL.leading + 2 * CELL_PADDING;

async function setTable(pages: Pages, table: Table): Promise<void> {
  const { header, rows } = placeCells(table);
  const setHeader = async (): Promise<void> => header && setRow(pages, header);
  pages.advance(CELL_PADDING);
  if (header) await pages.reserve(rowHeight(TALLEST_WHOLE_ROW));
  await setHeader();
  for (const row of rows) await setRow(pages, row, setHeader);
  pages.advance(2 * CELL_PADDING);
}

async function setRow(pages: Pages, row: readonly PlacedCell[], onNewPage?: () => Promise<void>): Promise<void> {
  const cells = row.map((cell) => {
    const style: Style = { ...SMALL, strong: cell.strong, align: cell.align };
    const inner = { left: cell.left + CELL_PADDING, width: cell.width - 2 * CELL_PADDING };
    return { cell, style, inner, lines: [...pages.lines(cell.text, style, inner.width)] };
  });
  const total = Math.max(...cells.map(({ cell, lines }) => Math.max(lines.length, cell.lines ?? 0)));

  for (let done = 0; done < total; ) {
    if (await pages.reserve(rowHeight(Math.min(total - done, TALLEST_WHOLE_ROW)))) await onNewPage?.();
    const fitting = Math.floor((pages.roomLeft() - rowHeight(0)) / SMALL.leading);
    const count = Math.max(1, Math.min(total - done, fitting));
    for (const { cell, style, inner, lines } of cells) {
      const shown = lines.slice(done, done + count);
      const above = cell.lines || count < total ? 0 : (count - shown.length) / 2;
      pages.box(cell, rowHeight(count));
      for (const [index, line] of shown.entries())
        pages.write(line, style, inner, CELL_PADDING + (above + index) * SMALL.leading);
    }
    pages.advance(rowHeight(count));
    done += count;
  }
}
