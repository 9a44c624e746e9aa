import type { Paper, PaperPart, ParagraphStyle, Table } from "#contract/review/papers/values.ts";
import {
  BODY,
  CAPTION,
  CELL_PADDING,
  COPIES,
  LETTER,
  letterheadType,
  PAGE,
  type PlacedCell,
  placeCells,
  SMALL,
  signatureLines,
  TEXT_WIDTH,
  TITLE,
} from "./paper.ts";
import { openPages, type Pages, RED, type Style } from "./pdf-pages.ts";

export const PDF_MEDIA_TYPE = "application/pdf";

/** `keep` is the room that its last line needs beneath it, for what must stand on the same page. */
type Setting = Style & { indent?: number; fromRight?: number; keep?: number };

const INDENT = 2 * BODY.size;
const SIGNATURE_HEIGHT = 4 * BODY.leading;

/** A row that is taller than this many lines may be parted by the end of a page. */
const TALLEST_WHOLE_ROW = 8;

const rowHeight = (lines: number): number => lines * SMALL.leading + 2 * CELL_PADDING;

const SETTINGS: Record<ParagraphStyle, Setting> = {
  section: { ...BODY, indent: INDENT, strong: true, keep: 2 * BODY.leading },
  item: { ...BODY, indent: INDENT, strong: true, keep: BODY.leading },
  body: { ...BODY, indent: INDENT, align: "justify" },
  flush: { ...BODY, align: "justify" },
  centred: { ...BODY, align: "center" },
  note: { ...SMALL, align: "justify" },
  caption: { ...CAPTION, strong: true, align: "center", keep: CELL_PADDING + rowHeight(TALLEST_WHOLE_ROW) },
  enclosure: { ...BODY, indent: INDENT },
};

export async function writePdf(paper: Paper): Promise<Uint8Array> {
  const pages = await openPages(paper);
  const { parts, format } = paper;
  const [first] = parts;
  if (format === "letter" && first?.type === "letterhead") {
    const { size, leading } = letterheadType(first.issuer);
    pages.advance(LETTER.head - PAGE.top - (leading - size) / 2);
  }
  for (const [index, part] of parts.entries()) {
    // A letter's headings can run to a second line, which must not begin the next page.
    if (format === "letter" && part.type === "section")
      await pages.reserve(
        ([...pages.lines(part.text, SETTINGS.section, TEXT_WIDTH, INDENT)].length + 2) * BODY.leading,
      );
    await setPart(pages, part, roomAfter(parts, index));
  }
  return pages.finish();
}

/** A signature never stands on a page without some of the body, so the paragraph before it keeps room for it. */
function roomAfter(parts: Paper["parts"], index: number): number {
  const next = parts[index + 1];
  if (next?.type === "enclosure") return 2 * BODY.leading + roomAfter(parts, index + 1);
  return next?.type === "signature" ? SIGNATURE_HEIGHT + (next.remark ? BODY.leading : 0) : 0;
}

async function setPart(pages: Pages, part: PaperPart, keep: number): Promise<void> {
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
      if (part.remark) await setText(pages, part.remark, SETTINGS.body);
      return;
    case "annex":
      await pages.turn();
      await setText(pages, "附件", { ...BODY, strong: true });
      pages.advance(BODY.leading);
      await setText(pages, part.title, { ...TITLE, strong: true, align: "center" });
      return pages.advance(BODY.leading / 2);
    case "copies": {
      const column = { left: COPIES.size, width: TEXT_WIDTH - 2 * COPIES.size };
      const lines = [...pages.lines(part.text, COPIES, column.width)];
      await pages.reserve(lines.length * COPIES.leading);
      pages.advance(pages.roomLeft() - lines.length * COPIES.leading);
      for (const [index, line] of lines.entries()) pages.write(line, COPIES, column, index * COPIES.leading);
      return;
    }
    default:
      if (part.type === "enclosure") pages.advance(BODY.leading);
      return setText(pages, part.text, { ...SETTINGS[part.type], ...(keep > 0 && { keep }) });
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

async function setTable(pages: Pages, table: Table): Promise<void> {
  const { header, rows } = placeCells(table);
  const setHeader = async (): Promise<void> => header && setRow(pages, header);
  pages.advance(CELL_PADDING);
  if (header) await pages.reserve(rowHeight(TALLEST_WHOLE_ROW));
  await setHeader();
  for (const row of rows) {
    if (row[0]?.isHeading && (await pages.reserve(rowHeight(TALLEST_WHOLE_ROW + 3)))) await setHeader();
    await setRow(pages, row, setHeader);
  }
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
