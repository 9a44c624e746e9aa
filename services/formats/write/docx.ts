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
  CAPTION,
  CELL_PADDING,
  COPIES,
  LETTER,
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
  caption: { type: CAPTION, run: { font: HEADING_FONT }, paragraph: { alignment: "center", keepNext: true } },
  enclosure: { type: BODY, paragraph: { ...INDENTED, spacing: { before: twips(BODY.leading) } } },
};

const AT_THE_FOOT: IParagraphOptions = {
  indent: { left: twips(COPIES.size), right: twips(COPIES.size) },
  frame: {
    type: "alignment",
    alignment: { x: "center", y: "bottom" },
    anchor: { horizontal: "margin", vertical: "margin" },
    width: twips(TEXT_WIDTH),
    height: twips(COPIES.leading),
    rule: HeightRule.ATLEAST,
    wrap: "notBeside",
  },
};

const OVERHANGING = { left: -twips(LETTER.overhang), right: -twips(LETTER.overhang) };
/** How far from the top of the page Word starts a header. */
const HEADER_TOP = 35.4;

export async function writeDocx({ title, author, mark, format, parts }: Paper): Promise<Uint8Array> {
  const isLetter = format === "letter";
  const letterhead = isLetter && parts[0]?.type === "letterhead" ? parts[0].issuer : undefined;
  const raised = isLetter ? PAGE.footer - LETTER.foot : 0;
  const { width, height, top, bottom, left, right, footer } = PAGE;
  const document = new Document({
    title,
    creator: author,
    lastModifiedBy: author,
    evenAndOddHeaderAndFooters: true,
    styles: {
      default: {
        document: {
          run: {
            font: font("仿宋"),
            size: halfPoints(BODY.size),
            language: { eastAsia: "zh-CN" },
            ...(isLetter && { characterSpacing: twips(LETTER.tracking) }),
          },
        },
      },
    },
    sections: [
      {
        properties: {
          ...(isLetter && { titlePage: true }),
          page: {
            size: { width: twips(width), height: twips(height) },
            margin: {
              top: twips(top),
              bottom: twips(bottom),
              left: twips(left),
              right: twips(right),
              footer: twips(footer - raised),
            },
          },
        },
        headers: {
          ...(mark && { default: pageMark(mark), even: pageMark(mark) }),
          ...(isLetter && { first: letterhead ? letterheadOf(letterhead, mark) : pageMark(mark ?? "") }),
        },
        footers: {
          default: pageNumber("right", raised),
          even: pageNumber("left", raised),
          ...(isLetter && { first: firstFoot(letterhead !== undefined) }),
        },
        children: parts.flatMap((part, index) => setPart(part, parts[index + 1], isLetter)),
      },
    ],
  });
  return Packer.toBuffer(document);
}

function setPart(part: PaperPart, next: PaperPart | undefined, isLetter: boolean): (Paragraph | WordTable)[] {
  const after = twips(BODY.leading);
  switch (part.type) {
    case "letterhead": {
      const number = setText(part.number, { type: BODY, paragraph: { alignment: "right", spacing: { after } } });
      // In the letter format the name stands above the margin, and so in the first page's header.
      return isLetter ? [number] : [issuerInRed(part.issuer, { spacing: { after: twips(6) } }), number];
    }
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
      return [
        ...signatureLines(part.issuer, part.date).map(({ text, fromRight }, index) =>
          setText(text, {
            type: BODY,
            paragraph: {
              alignment: "right",
              indent: { right: twips(fromRight) },
              ...(index === 0 && { spacing: { before: 2 * after } }),
              ...((index === 0 || part.remark) && { keepNext: true }),
            },
          }),
        ),
        ...(part.remark ? [setText(part.remark, SETTINGS.body)] : []),
      ];
    case "annex":
      return [
        setText("附件", { type: BODY, run: { font: HEADING_FONT }, paragraph: { pageBreakBefore: true } }),
        setText(part.title, {
          type: TITLE,
          run: { font: TITLE_FONT },
          paragraph: { alignment: "center", spacing: { before: after, after: twips(BODY.leading / 2) } },
        }),
      ];
    case "copies":
      // A frame belongs to the page of the paragraph after it.
      return [
        setText(part.text, { type: COPIES, paragraph: AT_THE_FOOT }),
        setText("", { type: { ...SMALL, leading: 1 } }),
      ];
    default: {
      const setting = SETTINGS[part.type];
      // A signature never stands on a page without some of the body.
      const isLast = next?.type === "signature" || next?.type === "enclosure";
      return [
        setText(part.text, { ...setting, paragraph: { ...setting.paragraph, ...(isLast && { keepNext: true }) } }),
      ];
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
      ({ text, span, width, align, strong, lines, isHeading }) =>
        new TableCell({
          columnSpan: span,
          width: { size: twips(width), type: WidthType.DXA },
          verticalAlign: lines ? "top" : "center",
          children: [
            setText(text, {
              type: SMALL,
              run: strong ? { font: HEADING_FONT } : {},
              paragraph: { alignment: align, keepNext: isHeading },
            }),
          ],
        }),
    ),
  });
}

function issuerInRed(issuer: string, paragraph: IParagraphOptions): Paragraph {
  const bottom = { style: BorderStyle.THICK_THIN_SMALL_GAP, color: RED, size: 24, space: 6 };
  return setText(issuer, {
    type: letterheadType(issuer),
    run: { font: TITLE_FONT, color: RED },
    paragraph: { ...paragraph, alignment: "center", border: { bottom } },
  });
}

function pageMark(mark: string, ...beneath: Paragraph[]): Header {
  const setting: Setting = { type: BODY, run: { font: HEADING_FONT }, paragraph: { alignment: "center" } };
  return new Header({ children: [setText(mark, setting), ...beneath] });
}

function letterheadOf(issuer: string, mark = ""): Header {
  const { size, leading } = letterheadType(issuer);
  const before = twips(LETTER.head - HEADER_TOP - BODY.leading - (leading - size) / 2);
  return pageMark(mark, issuerInRed(issuer, { indent: OVERHANGING, spacing: { before, after: twips(6) } }));
}

/** A letter's first page has no number, and beneath a letterhead it ends in the second red rule. */
function firstFoot(isRuled: boolean): Footer {
  const bottom = { style: BorderStyle.THIN_THICK_SMALL_GAP, color: RED, size: 24, space: 0 };
  const paragraph = isRuled ? { indent: OVERHANGING, border: { bottom } } : {};
  return new Footer({ children: [setText("", { type: SMALL, paragraph })] });
}

function pageNumber(side: "left" | "right", raised: number): Footer {
  const size = halfPoints(PAGE_NUMBER_SIZE);
  const run = new TextRun({ children: ["— ", PageNumber.CURRENT, " —"], font: font("宋体"), size });
  const indent = { [side]: twips(PAGE_NUMBER_SIZE) };
  return new Footer({
    children: [new Paragraph({ alignment: side, indent, spacing: { after: twips(raised) }, children: [run] })],
  });
}
