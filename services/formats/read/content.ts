/** What each format's reader returns: the document as a tree, before it is cleaned and flattened into blocks. */

/** Its text may be blank, and each line break in it starts a new block. */
export type Paragraph = { kind: "paragraph"; text: string; heading?: boolean; page?: number; ocr?: boolean };

/** A merged cell appears once, in its first row and column. */
export type Cell = { column: number; content: Content };
export type Table = { kind: "table"; rows: Cell[][] };

/** A picture or embedded object large enough to hold a passage. `load` gives nothing when the file lacks its data. */
export type Picture = { kind: "picture"; load: () => Uint8Array | undefined };

/** A whole file inside another, which Word shows in its place. */
export type Insert = { kind: "insert"; bytes: Uint8Array };

export type Content = (Paragraph | Table | Picture | Insert)[];

export type Progress = { page: number; pages: number };
export type OnProgress = (progress: Progress) => void;

export function paragraph(text: string, heading = false): Paragraph {
  return { kind: "paragraph", text, heading };
}

/** Sizes are in points. Seals (at most 5 cm across), logos, QR codes and red rules are all smaller than this. */
export function mayHoldPassage(width: number, height: number): boolean {
  return width >= 300 ? height >= 30 : width >= 170 && height >= 170;
}
