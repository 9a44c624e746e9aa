export const PAPER_FORMATS = ["docx", "pdf"] as const;
export type PaperFormat = (typeof PAPER_FORMATS)[number];

/** Why the review form leaves items open that it would otherwise answer with "no". */
export const RESERVATIONS = ["unread", "undecided", "unchecked", "otherLaw"] as const;
export type Reservation = (typeof RESERVATIONS)[number];

export function papersLink(documentId: string): string {
  return `/papers?id=${documentId}`;
}

/** What a paper says, apart from its layout. The forms of concluded reviews are stored in this shape. */
export type Paper = {
  title: string;
  author: string;
  /** Stands at the head of every page, to say that this is a draft. */
  mark?: string;
  parts: readonly PaperPart[];
};

export type PaperPart =
  /** The issuer's name in red above a red rule, and the document number beneath. */
  | { type: "letterhead"; issuer: string; number: string }
  | { type: "title"; text: string }
  /** A line break in `text` starts a new line, without an indent. */
  | { type: ParagraphStyle; text: string }
  | Table
  /** `date` is YYYY-MM-DD. */
  | { type: "signature"; issuer: string; date: string };

/** `section` is a heading like 一、 and `item` one like （一）. `flush` has no indent, and `note` is small as well. */
export type ParagraphStyle = "section" | "item" | "body" | "flush" | "centred" | "note";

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
  /** The least height in lines, which leaves room to write by hand. */
  lines?: number;
};
