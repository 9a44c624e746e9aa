/** What each format's reader returns: the document as a tree, before it is cleaned and flattened into blocks. */

import { type Notice, notice } from "#contract/notices.ts";
import type { CompoundFile } from "./containers/compound-file.ts";

/** Its text may be blank, and each line break in it starts a new block. */
export type Paragraph = {
  kind: "paragraph";
  text: string;
  heading?: boolean;
  page?: number;
  ocr?: boolean;
  annex?: string;
  /** It opens with an empty box that is a list's bullet, and so may be a mere ornament. */
  boxBullet?: boolean;
};

/** A merged cell appears once, in its first row and column. A web page also tells how many `rows` it spans. */
export type Cell = { column: number; rows?: number; content: Content };
export type Table = { kind: "table"; rows: Cell[][] };

/**
 * A picture large enough to hold a clause. `load` gives nothing when the file lacks its data.
 * A `small` one has room for a line or two, and is more often a logo or a signature.
 */
export type Picture = { kind: "picture"; load: () => Uint8Array | undefined; small?: boolean };

/**
 * A whole file inside another, in any supported format. `load` gives nothing when the file lacks its data.
 * An insert is shown in its place. An annex is opened on its own, and is read after the body.
 */
export type EmbeddedFile = {
  kind: "insert" | "annex";
  name: string;
  load: () => Uint8Array | CompoundFile | undefined;
};

/** Something that a person would see, and that the reader knows it has not read. */
export type Gap = { kind: "gap"; notice: Notice };

/** A picture that may hold print besides what was read. It stood here, or on the `page` that is given. */
export type Skimmed = { kind: "skimmed"; page?: number };

export type Content = (Paragraph | Table | Picture | EmbeddedFile | Gap | Skimmed)[];

export type Progress = { page: number; pages: number };
export type OnProgress = (progress: Progress) => void;

export function paragraph(text: string, heading = false): Paragraph {
  return { kind: "paragraph", text, heading };
}

/** Hands over an attached file, to be read as part of the document or named as a gap. It may stand anywhere. */
export function annex(name: string, load: EmbeddedFile["load"]): EmbeddedFile {
  return { kind: "annex", name, load };
}

/** A picture shown at a size in points, unless that leaves no room for a clause. */
export function pictureOfSize(width: number, height: number, load: Picture["load"]): Picture[] {
  if (mayHoldPassage(width, height)) return [{ kind: "picture", load }];
  const holdsLine = height >= 8 && (width >= 150 || (width >= 80 && width >= 2 * height));
  return holdsLine ? [{ kind: "picture", load, small: true }] : [];
}

export function unreadObject(): Gap {
  return { kind: "gap", notice: notice("gap.objectsUnread") };
}

/** Of a document's page headers and footers, what may lay down a rule, once each. The rest is titles and numbers. */
export function marginNotes(margins: Content): Content {
  const leaves = leavesOf(margins);
  const texts = new Set(leaves.flatMap((part) => (part.kind === "paragraph" ? [part.text.trim()] : [])));
  return [...texts]
    .filter((text) => /[。；]|须|应当|不[得予接]|[仅只]限|限于|优先|禁止|[加得]\d*分|本[地省市县区]/.test(text))
    .map((text) => paragraph(text));
}

/** Everything in the document's order, with each table's parts in place of the table. */
export function leavesOf(content: Content): Exclude<Content[number], Table>[] {
  return content.flatMap((part) =>
    part.kind === "table" ? part.rows.flat().flatMap((cell) => leavesOf(cell.content)) : [part],
  );
}

export function textOf(content: Content): string {
  return leavesOf(content)
    .flatMap((part) => (part.kind === "paragraph" ? [part.text] : []))
    .join("\n");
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
