import {
  BorderStyle,
  Document,
  Footer,
  Header,
  HeightRule,
  type IFontAttributesProperties,
  type IParagraphOptions,
  type IRunOptions,
  LineRuleType,
  Packer,
  PageNumber,
  Paragraph,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
  Table as WordTable,
} from "docx";
import type { Paper, PaperPart, ParagraphStyle, Table } from "#contract/review/papers/values.ts";
import {
  BODY,
  CELL_PADDING,
  letterheadType,
  PAGE,
  PAGE_NUMBER_SIZE,
  type PlacedCell,
  placeCells,
  SMALL,
  signatureLines,
  TEXT_WIDTH,
  TITLE,
  type Type,
} from "./paper.ts";

export const DOCX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

// Word counts type in half points, and lengths in twentieths of a point.
const halfPoints = (points: number): number => points * 2;
const twips = (points: number): number => Math.round(points * 20);

const RED = "FF0000";

const font = (eastAsia: string): IFontAttributesProperties => ({
  eastAsia,
  ascii: "Times New Roman",
  hAnsi: "Times New Roman",
  hint: "eastAsia",
});
const TITLE_FONT = font("方正小标宋简体");
const HEADING_FONT = font("黑体");

type Setting = { type: Type; run?: IRunOptions; paragraph?: IParagraphOptions };

const INDENTED: IParagraphOptions = { alignment: "both", indent: { firstLine: twips(2 * BODY.size) } };
const SETTINGS: Record<ParagraphStyle, Setting> = {
  section: { type: BODY, run: { font: HEADING_FONT }, paragraph: { ...INDENTED, keepNext: true } },
  item: { type: BODY, run: { font: font("楷体") }, paragraph: { ...INDENTED, keepNext: true } },
  body: { type: BODY, paragraph: INDENTED },
  flush: { type: BODY },
  centred: { type: BODY, paragraph: { alignment: "center" } },
  note: { type: SMALL },
};

export async function writeDocx({ title, author, mark, parts }: Paper): Promise<Uint8Array> {
  const { width, height, top, bottom, left, right, footer } = PAGE;
  const document = new Document({
    title,
    creator: author,
    lastModifiedBy: author,
    evenAndOddHeaderAndFooters: true,
    styles: {
      default: {
        document: { run: { font: font("仿宋"), size: halfPoints(BODY.size), language: { eastAsia: "zh-CN" } } },
      },
    },
    sections: [
      {
        properties: {
          page: {
            size: { width: twips(width), height: twips(height) },
            margin: {
              top: twips(top),
              bottom: twips(bottom),
              left: twips(left),
              right: twips(right),
              footer: twips(footer),
            },
          },
        },
        headers: mark ? { default: pageMark(mark), even: pageMark(mark) } : undefined,
        footers: { default: pageNumber("right"), even: pageNumber("left") },
        children: parts.flatMap((part, index) => setPart(part, parts[index + 1])),
      },
    ],
  });
  return Packer.toBuffer(document);
}

function setPart(part: PaperPart, next: PaperPart | undefined): (Paragraph | WordTable)[] {
  const after = twips(BODY.leading);
  switch (part.type) {
    case "letterhead":
      return [
        setText(part.issuer, {
          type: letterheadType(part.issuer),
          run: { font: TITLE_FONT, color: RED },
          paragraph: {
            alignment: "center",
            spacing: { after: twips(6) },
            border: { bottom: { style: BorderStyle.THICK_THIN_SMALL_GAP, color: RED, size: 24, space: 6 } },
          },
        }),
        setText(part.number, { type: BODY, paragraph: { alignment: "right", spacing: { after } } }),
      ];
    case "title":
      return [
        setText(part.text, {
          type: TITLE,
          run: { font: TITLE_FONT },
          paragraph: { alignment: "center", spacing: { after } },
        }),
      ];
    case "table":
      // Word joins two tables that have no paragraph between them.
      return [setTable(part), setText("", { type: { ...SMALL, leading: 2 * CELL_PADDING } })];
    case "signature":
      return signatureLines(part.issuer, part.date).map(({ text, fromRight }, index) =>
        setText(text, {
          type: BODY,
          paragraph: {
            alignment: "right",
            indent: { right: twips(fromRight) },
            ...(index === 0 && { keepNext: true, spacing: { before: 2 * after } }),
          },
        }),
      );
    default: {
      const setting = SETTINGS[part.type];
      // A signature never stands alone on its page.
      const paragraph = { ...setting.paragraph, ...(next?.type === "signature" && { keepNext: true }) };
      return [setText(part.text, { ...setting, paragraph })];
    }
  }
}

function setText(text: string, { type, run, paragraph }: Setting): Paragraph {
  return new Paragraph({
    ...paragraph,
    spacing: { ...paragraph?.spacing, line: twips(type.leading), lineRule: LineRuleType.EXACT },
    children: text
      .split(/\r?\n/)
      .map((line) => line.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " "))
      .map((line, index) => new TextRun({ ...run, text: line, size: halfPoints(type.size), break: index && 1 })),
  });
}

function setTable(table: Table): WordTable {
  const { header, rows } = placeCells(table);
  const shares = table.widths.reduce((sum, share) => sum + share, 0);
  const padding = twips(CELL_PADDING);
  return new WordTable({
    layout: TableLayoutType.FIXED,
    width: { size: twips(TEXT_WIDTH), type: WidthType.DXA },
    columnWidths: table.widths.map((share) => twips((TEXT_WIDTH * share) / shares)),
    margins: { top: padding, bottom: padding, left: padding, right: padding },
    rows: [...(header ? [setRow(header, true)] : []), ...rows.map((row) => setRow(row, false))],
  });
}

function setRow(row: readonly PlacedCell[], isHeader: boolean): TableRow {
  const leastLines = Math.max(...row.map(({ lines = 1 }) => lines));
  return new TableRow({
    ...(isHeader && { tableHeader: true }),
    cantSplit: row.every(({ text }) => text.length < 200),
    height: { value: twips(leastLines * SMALL.leading), rule: HeightRule.ATLEAST },
    children: row.map(
      ({ text, span, width, align, strong, lines }) =>
        new TableCell({
          columnSpan: span,
          width: { size: twips(width), type: WidthType.DXA },
          verticalAlign: lines ? "top" : "center",
          children: [
            setText(text, { type: SMALL, run: strong ? { font: HEADING_FONT } : {}, paragraph: { alignment: align } }),
          ],
        }),
    ),
  });
}

function pageMark(mark: string): Header {
  const setting: Setting = { type: BODY, run: { font: HEADING_FONT }, paragraph: { alignment: "center" } };
  return new Header({ children: [setText(mark, setting)] });
}

function pageNumber(side: "left" | "right"): Footer {
  const size = halfPoints(PAGE_NUMBER_SIZE);
  const run = new TextRun({ children: ["— ", PageNumber.CURRENT, " —"], font: font("宋体"), size });
  const indent = { [side]: twips(PAGE_NUMBER_SIZE) };
  return new Footer({ children: [new Paragraph({ alignment: side, indent, children: [run] })] });
}
