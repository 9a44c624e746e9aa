/** An advice letter in the layout of official documents, GB/T 9704-2012. */
import {
  AlignmentType,
  BorderStyle,
  convertMillimetersToTwip,
  Document,
  Footer,
  type IFontAttributesProperties,
  LineRuleType,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from "docx";
import { officialDate } from "#contract/values/calendar.ts";
import { type LetterParagraph, type LetterText, letterParagraphs } from "#contract/values/letter.ts";

export const DOCX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

// Word counts type in half points, and lengths in twentieths of a point.
const halfPoints = (points: number): number => points * 2;
const twips = (points: number): number => Math.round(points * 20);

const BODY_POINTS = 16;
const CHARACTER = twips(BODY_POINTS);
const LINE = twips(28.95);
const TEXT_WIDTH_POINTS = 442;
const RED = "FF0000";

const font = (eastAsia: string): IFontAttributesProperties => ({
  eastAsia,
  ascii: "Times New Roman",
  hAnsi: "Times New Roman",
  hint: "eastAsia",
});
const TITLE_FONT = font("方正小标宋简体");
const FONTS: Record<LetterParagraph["level"], IFontAttributesProperties> = {
  section: font("黑体"),
  item: font("楷体"),
  body: font("仿宋"),
};

export async function writeLetterDocx(letter: LetterText): Promise<Uint8Array> {
  const mm = convertMillimetersToTwip;
  const document = new Document({
    title: letter.title,
    creator: letter.issuer,
    lastModifiedBy: letter.issuer,
    evenAndOddHeaderAndFooters: true,
    styles: {
      default: {
        document: {
          run: { font: FONTS.body, size: halfPoints(BODY_POINTS), language: { eastAsia: "zh-CN" } },
          paragraph: { spacing: { line: LINE, lineRule: LineRuleType.EXACT } },
        },
      },
    },
    sections: [
      {
        properties: {
          page: {
            size: { width: mm(210), height: mm(297) },
            margin: { top: mm(37), bottom: mm(35), left: mm(28), right: mm(26), footer: mm(24) },
          },
        },
        footers: { default: pageNumber("right"), even: pageNumber("left") },
        children: [...heading(letter), ...letterParagraphs(letter.body).map(bodyParagraph), ...signature(letter)],
      },
    ],
  });
  return Packer.toBuffer(document);
}

function heading({ issuer, number, title, addressee }: LetterText): Paragraph[] {
  // The name is set as large as fits on one line.
  const namePoints = Math.max(BODY_POINTS, Math.min(36, Math.floor(TEXT_WIDTH_POINTS / issuer.length)));
  return [
    new Paragraph({
      alignment: AlignmentType.CENTER,
      spacing: { line: twips(namePoints + 18), lineRule: LineRuleType.EXACT, after: twips(6) },
      border: { bottom: { style: BorderStyle.THICK_THIN_SMALL_GAP, color: RED, size: 24, space: 6 } },
      children: [new TextRun({ text: issuer, font: TITLE_FONT, size: halfPoints(namePoints), color: RED })],
    }),
    new Paragraph({ alignment: AlignmentType.RIGHT, text: number }),
    new Paragraph({
      alignment: AlignmentType.CENTER,
      spacing: { before: LINE, after: LINE, line: twips(34), lineRule: LineRuleType.EXACT },
      children: [new TextRun({ text: title, font: TITLE_FONT, size: halfPoints(22) })],
    }),
    ...(addressee ? [new Paragraph({ text: `${addressee.replace(/[:：]$/, "")}：` })] : []),
  ];
}

function bodyParagraph({ text, level }: LetterParagraph, index: number, all: LetterParagraph[]): Paragraph {
  return new Paragraph({
    alignment: AlignmentType.JUSTIFIED,
    indent: { firstLine: 2 * CHARACTER },
    // A heading stays with what it heads, and a signature never stands alone on its page.
    keepNext: level !== "body" || index === all.length - 1,
    children: [new TextRun({ text, font: FONTS[level] })],
  });
}

/** The date ends four characters from the right, and the issuer is centred above it. */
function signature({ issuer, date }: LetterText): Paragraph[] {
  const dated = officialDate(date);
  const width = (text: string): number => [...text].reduce((sum, sign) => sum + (/[ -~]/.test(sign) ? 0.5 : 1), 0);
  const issuerIndent = Math.max(0, 4 - (width(issuer) - width(dated)) / 2);
  return [
    new Paragraph({
      alignment: AlignmentType.RIGHT,
      indent: { right: Math.round(issuerIndent * CHARACTER) },
      spacing: { before: 2 * LINE },
      keepNext: true,
      text: issuer,
    }),
    new Paragraph({ alignment: AlignmentType.RIGHT, indent: { right: 4 * CHARACTER }, text: dated }),
  ];
}

function pageNumber(side: "left" | "right"): Footer {
  const run = new TextRun({ children: ["— ", PageNumber.CURRENT, " —"], font: font("宋体"), size: halfPoints(14) });
  return new Footer({ children: [new Paragraph({ alignment: side, indent: { [side]: twips(14) }, children: [run] })] });
}
