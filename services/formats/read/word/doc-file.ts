import { MAX_CHARACTERS } from "#contract/common/files/limits.ts";
import type { CompoundFile } from "../containers/compound-file.ts";
import { damaged, encrypted, saveAs, tooLong } from "../refusals.ts";
import { decodeWestern } from "../text/encoding.ts";

/** The streams and the text of a Word 97-2003 file. Offsets and names are those of Microsoft's [MS-DOC]. */

/** Where the file's header lists each structure of the table stream. */
const STRUCTURES = {
  styles: 1,
  footnoteMarks: 2,
  footnoteTexts: 3,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  pieces: 33,
  shapeAnchors: 40,
  endnoteMarks: 46,
  endnoteTexts: 47,
  drawings: 50,
  textBoxTexts: 56,
  lists: 73,
  listOverrides: 74,
} as const;

/** The text is these stories, one after another. */
const STORIES = [
  "body",
  "footnotes",
  "headers",
  "macros",
  "comments",
  "endnotes",
  "textBoxes",
  "headerTextBoxes",
] as const;
export type Story = (typeof STORIES)[number];

export type Range = { start: number; end: number };

/** A stretch of the text, where its bytes lie, and the formatting that a fast save laid over it. */
export type Piece = Range & { offset: number; width: 1 | 2; formatting: Buffer | undefined };

export type DocFile = {
  main: Buffer;
  data: Buffer;
  text: string;
  pieces: Piece[];
  story(name: Story): Range;
  /** With `openEnded`, also what follows the structure's stated length. */
  structure(name: keyof typeof STRUCTURES, openEnded?: boolean): Buffer;
};

const WORD_97 = 0xc0;
const ENCRYPTED = 0x100;
const SECOND_TABLE = 0x200;
const ONE_BYTE_TEXT = 0x40000000;

export function openDocFile({ streams }: CompoundFile): DocFile {
  const main = streams.get("worddocument")?.();
  if (!main) throw damaged();
  const flags = main.readUInt16LE(10);
  if (flags & ENCRYPTED) throw encrypted();
  if (main.readUInt16LE(2) < WORD_97) throw saveAs("Word 95", ".docx");
  const table = streams.get(flags & SECOND_TABLE ? "1table" : "0table")?.();
  if (!table) throw damaged();

  const structure: DocFile["structure"] = (name, openEnded) => {
    const at = 154 + 8 * STRUCTURES[name];
    const [offset, length] = [main.readUInt32LE(at), main.readUInt32LE(at + 4)];
    if (length > 0 && offset + length > table.length) throw damaged();
    return table.subarray(offset, openEnded && length > 0 ? undefined : offset + length);
  };

  const pieces = readPieces(structure("pieces"));
  const text = pieces.map((piece) => pieceText(main, piece)).join("");
  const lengths = STORIES.map((_, index) => main.readUInt32LE(76 + 4 * index));
  const story = (name: Story): Range => {
    const index = STORIES.indexOf(name);
    const start = lengths.slice(0, index).reduce((sum, length) => sum + length, 0);
    return { start, end: Math.min(text.length, start + (lengths[index] ?? 0)) };
  };
  if ((lengths[0] ?? 0) > text.length) throw damaged();
  return { main, data: streams.get("data")?.() ?? Buffer.alloc(0), text, pieces, story, structure };
}

/** Word's usual table: a list of positions, then a record of fixed size for each stretch between two of them. */
export function stretches(table: Buffer, recordBytes: number): (Range & { record: Buffer })[] {
  const count = Math.max(0, Math.floor((table.length - 4) / (4 + recordBytes)));
  const records = table.subarray(4 * (count + 1));
  return Array.from({ length: count }, (_, index) => ({
    start: table.readUInt32LE(4 * index),
    end: table.readUInt32LE(4 * index + 4),
    record: records.subarray(index * recordBytes, (index + 1) * recordBytes),
  }));
}

function readPieces(table: Buffer): Piece[] {
  const formattings: Buffer[] = [];
  let at = 0;
  for (; table[at] === 1; at += 3 + table.readUInt16LE(at + 1)) {
    formattings.push(table.subarray(at + 3, at + 3 + table.readUInt16LE(at + 1)));
  }
  if (table[at] !== 2) throw damaged();

  return stretches(table.subarray(at + 5, at + 5 + table.readUInt32LE(at + 1)), 8).map(({ start, end, record }) => {
    if (end < start) throw damaged();
    // Field codes, comments and deletions count here, so the exact limit is applied later.
    if (end > 4 * MAX_CHARACTERS) throw tooLong();
    const [place, modifier] = [record.readUInt32LE(2), record.readUInt16LE(6)];
    const formatting = modifier & 1 ? formattings[modifier >> 1] : undefined;
    return place & ONE_BYTE_TEXT
      ? { start, end, offset: (place - ONE_BYTE_TEXT) >>> 1, width: 1, formatting }
      : { start, end, offset: place, width: 2, formatting };
  });
}

function pieceText(main: Buffer, { start, end, offset, width }: Piece): string {
  const bytes = main.subarray(offset, offset + (end - start) * width);
  if (bytes.length < (end - start) * width) throw damaged();
  return width === 2 ? bytes.toString("utf16le") : decodeWestern(bytes);
}
