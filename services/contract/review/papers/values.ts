import { dayOf, officialDate } from "#contract/common/calendar.ts";
import { nestTitleMarks } from "#contract/common/title-marks.ts";

export const PAPER_FORMATS = ["docx", "pdf"] as const;
export type PaperFormat = (typeof PAPER_FORMATS)[number];

/** Why the review form leaves items open that it would otherwise answer with "no". */
export const RESERVATIONS = ["unread", "undecided", "unchecked", "otherLaw"] as const;
export type Reservation = (typeof RESERVATIONS)[number];

export function papersLink(documentId: string): string {
  return `/papers?id=${documentId}`;
}

/** What a paper says, apart from its layout. Issued letters and the forms of concluded reviews are stored in this shape. */
export type Paper = {
  title: string;
  author: string;
  /** Stands at the head of every page, to say that this is a draft or has been voided. */
  mark?: string;
  /** The 信函格式 of GB/T 9704, with exactly 28 characters to a line. */
  format?: "letter";
  parts: readonly PaperPart[];
};

export type PaperPart =
  /** The issuer's name in red above a red rule, and the document number beneath. */
  | { type: "letterhead"; issuer: string; number: string }
  | { type: "title"; text: string }
  /** A line break in `text` starts a new line, without an indent. */
  | { type: ParagraphStyle; text: string }
  | Table
  /** `date` is YYYY-MM-DD, and `remark` stands on the line beneath it. */
  | { type: "signature"; issuer: string; date: string; remark?: string }
  /** Starts a new page, headed 附件. */
  | { type: "annex"; title: string }
  /** The 抄送 line, at the foot of the last page. */
  | { type: "copies"; text: string };

/**
 * `section` is a heading like 一、 and `item` one like （一）. `flush` has no indent, and `note` is small as well.
 * `enclosure` names the annex, after an empty line. `caption` stays on the page of the table beneath it.
 */
export type ParagraphStyle = "section" | "item" | "body" | "flush" | "centred" | "note" | "enclosure" | "caption";

export type Table = {
  type: "table";
  /** The columns' shares of the width. */
  widths: readonly number[];
  /** Repeated on each page. */
  header?: readonly string[];
  rows: readonly (readonly (string | Cell)[])[];
};

export type Cell = {
  text: string;
  /** How many columns it covers. */
  span?: number;
  align?: "left" | "center" | "right";
  strong?: boolean;
  /** Its row stays on the page of the next. */
  isHeading?: boolean;
  /** The least height in lines, which leaves room to write by hand. */
  lines?: number;
};

export function label(text: string): Cell {
  return { text, strong: true, align: "center" };
}

export function warningBox(text: string): Table {
  return { type: "table", widths: [1], rows: [[{ text, strong: true }]] };
}

/** Why, by whom and when a letter or a conclusion was voided. */
export type Voiding = { reason: string; by: string; at: string };

export function markedVoid(paper: Paper, voided: Voiding | null): Paper {
  if (!voided) return paper;
  const box = warningBox(
    `本件已于${officialDate(dayOf(new Date(voided.at)))}由${voided.by}作废。原因：${voided.reason}`,
  );
  const [first, ...rest] = paper.parts;
  const parts = first?.type === "letterhead" ? [first, box, ...rest] : [box, ...paper.parts];
  return { ...paper, title: `（已作废）${paper.title}`, mark: "已作废", parts };
}

/** Call it when a paper is worded. A paper that was stored is never reworded. */
export function withNestedTitles(paper: Paper): Paper {
  const inCell = (cell: string | Cell): string | Cell =>
    typeof cell === "string" ? nestTitleMarks(cell) : { ...cell, text: nestTitleMarks(cell.text) };
  const parts = paper.parts.map((part) => {
    if (part.type === "table") return { ...part, rows: part.rows.map((row) => row.map(inCell)) };
    return "text" in part ? { ...part, text: nestTitleMarks(part.text) } : part;
  });
  return { ...paper, title: nestTitleMarks(paper.title), parts };
}
