/** A paper in the layout of official documents, GB/T 9704-2012, as `writePdf` and `writeDocx` take it. */
import { officialDate } from "#contract/common/calendar.ts";
import type { Cell, Table } from "#contract/review/papers/values.ts";

const POINTS_PER_MILLIMETRE = 72 / 25.4;
const millimetres = (length: number): number => length * POINTS_PER_MILLIMETRE;

/** Every length is in points. */
export const PAGE = {
  width: millimetres(210),
  height: millimetres(297),
  top: millimetres(37),
  bottom: millimetres(35),
  left: millimetres(28),
  right: millimetres(26),
  /** From the foot of the page to the foot of its number. */
  footer: millimetres(24),
};
export const TEXT_WIDTH = PAGE.width - PAGE.left - PAGE.right;

export type Type = { size: number; leading: number };
export const BODY: Type = { size: 16, leading: 28.95 };
export const TITLE: Type = { size: 22, leading: 34 };
export const SMALL: Type = { size: 10.5, leading: 16 };
export const CAPTION: Type = { size: 12, leading: BODY.leading };
export const PAGE_NUMBER_SIZE = 14;
export const CELL_PADDING = 4;
export const COPIES: Type = { size: 14, leading: BODY.leading };

/** What the letter format (10.1) adds. Its two red rules are 170 mm long, and so overhang the text. */
export const LETTER = {
  /** From the top of the page to the top of the issuer's name. */
  head: millimetres(30),
  /** From the foot of the page to the lower rule. */
  foot: millimetres(20),
  overhang: (millimetres(170) - TEXT_WIDTH) / 2,
  /** 28 characters of the body's size are a little wider than the text, so they are drawn this much closer. */
  tracking: -0.25,
};

/** The name is set as large as fits on one line. */
export function letterheadType(issuer: string): Type {
  const size = Math.max(BODY.size, Math.min(36, Math.floor(TEXT_WIDTH / issuer.length)));
  return { size, leading: size + 18 };
}

/** The date ends four characters from the right, and the issuer is centred above it. */
export function signatureLines(issuer: string, date: string): { text: string; fromRight: number }[] {
  const dated = officialDate(date);
  const width = (text: string): number => [...text].reduce((sum, sign) => sum + (/[ -~]/.test(sign) ? 0.5 : 1), 0);
  return [
    { text: issuer, fromRight: Math.max(0, 4 - (width(issuer) - width(dated)) / 2) * BODY.size },
    { text: dated, fromRight: 4 * BODY.size },
  ];
}

export type PlacedCell = Cell & { left: number; width: number };

/** A table's rows, with each cell's place across the text. */
export function placeCells({ widths, header, rows }: Table): { header?: PlacedCell[]; rows: PlacedCell[][] } {
  const sharesBefore = (column: number): number => widths.slice(0, column).reduce((sum, share) => sum + share, 0);
  const edge = (column: number): number => (TEXT_WIDTH * sharesBefore(column)) / sharesBefore(widths.length);

  function place(row: readonly (string | Cell)[]): PlacedCell[] {
    let column = 0;
    return row.map((given) => {
      const cell = typeof given === "string" ? { text: given } : given;
      const left = edge(column);
      column += cell.span ?? 1;
      return { ...cell, left, width: edge(column) - left };
    });
  }
  return {
    header: header && place(header.map((text) => ({ text, strong: true, align: "center" }))),
    rows: rows.map(place),
  };
}
