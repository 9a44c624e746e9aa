/** What each format's reader returns: the document as a tree, before it is cleaned and flattened into blocks. */

import type { Notice } from "#contract/notices/index.ts";

/** Its text may be blank, and each line break in it starts a new block. */
export type Paragraph = {
  kind: "paragraph";
  text: string;
  heading?: boolean;
  page?: number;
  ocr?: boolean;
  annex?: string;
};

/** A merged cell appears once, in its first row and column. */
export type Cell = { column: number; content: Content };
export type Table = { kind: "table"; rows: Cell[][] };

/** A picture or embedded object large enough to hold a passage. `load` gives nothing when the file lacks its data. */
export type Picture = { kind: "picture"; load: () => Uint8Array | undefined };

/**
 * A whole file inside another, in any supported format. `load` gives nothing when the file lacks its data.
 * An insert is shown in its place. An annex is opened on its own, and is read after the body.
 */
export type EmbeddedFile = { kind: "insert" | "annex"; name: string; load: () => Uint8Array | undefined };

/** Something that a person would see, and that the reader knows it has not read. */
export type Gap = { kind: "gap"; notice: Notice };

export type Content = (Paragraph | Table | Picture | EmbeddedFile | Gap)[];

export type Progress = { page: number; pages: number };
export type OnProgress = (progress: Progress) => void;

export function paragraph(text: string, heading = false): Paragraph {
  return { kind: "paragraph", text, heading };
}

/** Hands over an attached file, to be read as part of the document or named as a gap. It may stand anywhere. */
export function annex(name: string, load: EmbeddedFile["load"]): EmbeddedFile {
  return { kind: "annex", name, load };
}

/** Everything in the document's order, with each table's parts in place of the table. */
export function leavesOf(content: Content): Exclude<Content[number], Table>[] {
  return content.flatMap((part) =>
    part.kind === "table" ? part.rows.flat().flatMap((cell) => leavesOf(cell.content)) : [part],
  );
}

export function replaceParts(content: Content, replacements: Map<Content[number], Content>): void {
  if (replacements.size === 0) return;
  for (const part of content.splice(0)) {
    if (part.kind === "table") for (const cell of part.rows.flat()) replaceParts(cell.content, replacements);
    for (const each of replacements.get(part) ?? [part]) content.push(each);
  }
}

/** Sizes are in points. Seals (at most 5 cm across), logos, QR codes and red rules are all smaller than this. */
export function mayHoldPassage(width: number, height: number): boolean {
  return width >= 300 ? height >= 30 : width >= 170 && height >= 170;
}
