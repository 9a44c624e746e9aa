/** Numbered pages that are filled from the top, a line at a time. */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Paper } from "#contract/review/papers/values.ts";
import { breakLines, type Line } from "./line-breaks.ts";
import { BODY, LETTER, PAGE, PAGE_NUMBER_SIZE, TEXT_WIDTH, type Type } from "./paper.ts";

// The typefaces that the standard names may not be redistributed, so two weights of a free Song face stand in.
const FACES = {
  regular: "@expo-google-fonts/noto-serif-sc/400Regular/NotoSerifSC_400Regular.ttf",
  bold: "@expo-google-fonts/noto-serif-sc/700Bold/NotoSerifSC_700Bold.ttf",
};

export const RED = "#ff0000";

export type Style = Type & { strong?: boolean; colour?: string; align?: "left" | "center" | "right" | "justify" };

/** A stretch across the page, from the left margin. */
export type Column = { left: number; width: number };

export type Pages = {
  lines(text: string, style: Style, width: number, indent?: number): Iterable<Line>;
  /** Draws a line of text, `below` the current place, and stays at that place. */
  write(line: Line, style: Style, column: Column, below?: number): void;
  box(column: Column, height: number): void;
  rule(thickness: number, colour: string): void;
  turn(): Promise<void>;
  advance(height: number): void;
  roomLeft(): number;
  /** Turns the page unless this much room is left on it. Says whether it did. */
  reserve(height: number): Promise<boolean>;
  finish(): Promise<Uint8Array>;
};

export async function openPages({ title, author, mark, format, parts }: Paper): Promise<Pages> {
  const { default: PDFDocument } = await import("pdfkit");
  const pdf = new PDFDocument({
    size: [PAGE.width, PAGE.height],
    margin: 0,
    lang: "zh-CN",
    info: { Title: title, Author: author },
  });
  for (const [name, file] of Object.entries(FACES))
    pdf.registerFont(name, await readFile(createRequire(import.meta.url).resolve(file)));
  const content = buffer(pdf);
  let pageNumber = 1;
  const isLetter = format === "letter";
  const hasLetterhead = isLetter && parts[0]?.type === "letterhead";
  let y = PAGE.top;

  const use = ({ strong, size }: Style): PDFKit.PDFDocument => pdf.font(strong ? "bold" : "regular").fontSize(size);
  const trackingOf = ({ size }: Style): number => (isLetter && size === BODY.size ? LETTER.tracking : 0);
  const roomLeft = (): number => PAGE.height - PAGE.bottom - y;

  function lines(text: string, style: Style, width: number, indent?: number): Iterable<Line> {
    // Tenders are full of tick boxes, which the face has only in these shapes.
    const drawable = text.replace(/[☑☒]/g, "■").replace(/☐/g, "□");
    const measure = (piece: string): number => use(style).widthOfString(piece) + [...piece].length * trackingOf(style);
    return breakLines(drawable, measure, width, indent);
  }

  function write(line: Line, style: Style, { left, width }: Column, below = 0): void {
    const { align = "left", colour = "black", leading } = style;
    const slack = width - line.width;
    const shift = { left: 0, justify: 0, center: slack / 2, right: slack }[align];
    const gaps = align === "justify" && !line.endsParagraph ? [...line.text].length - 1 : 0;
    use(style)
      .fillColor(colour)
      .text(line.text, PAGE.left + left + shift, y + below + leading / 2, {
        lineBreak: false,
        baseline: "middle",
        characterSpacing: trackingOf(style) + (gaps > 0 ? slack / gaps : 0),
      });
  }

  function rule(thickness: number, colour: string): void {
    const overhang = isLetter ? LETTER.overhang : 0;
    pdf.rect(PAGE.left - overhang, y, TEXT_WIDTH + 2 * overhang, thickness).fill(colour);
  }

  async function turn(): Promise<void> {
    finishPage();
    pdf.addPage();
    pageNumber += 1;
    y = PAGE.top;
    // Other requests are answered between the pages of a long paper.
    await nextTurn();
  }

  function finishPage(): void {
    const marking: Style = { ...BODY, strong: true, align: "center" };
    y = (PAGE.top - BODY.leading) / 2;
    if (mark) for (const line of lines(mark, marking, TEXT_WIDTH)) write(line, marking, { left: 0, width: TEXT_WIDTH });

    if (hasLetterhead && pageNumber === 1) {
      y = PAGE.height - LETTER.foot - 4.75;
      rule(0.75, RED);
      y += 2.25;
      rule(2.5, RED);
    }
    if (isLetter && pageNumber === 1) return;

    const size = PAGE_NUMBER_SIZE;
    const style: Style = { size, leading: size, align: pageNumber % 2 === 1 ? "right" : "left" };
    y = PAGE.height - PAGE.footer - size;
    for (const line of lines(`— ${pageNumber} —`, style, TEXT_WIDTH))
      write(line, style, { left: size, width: TEXT_WIDTH - 2 * size });
  }

  return {
    lines,
    write,
    roomLeft,
    box: ({ left, width }, height) =>
      void pdf
        .lineWidth(0.5)
        .rect(PAGE.left + left, y, width, height)
        .stroke("black"),
    rule,
    turn,
    advance(height) {
      y += height;
    },
    async reserve(height) {
      if (height <= roomLeft() || y === PAGE.top) return false;
      await turn();
      return true;
    },
    finish() {
      finishPage();
      pdf.end();
      return content;
    },
  };
}
