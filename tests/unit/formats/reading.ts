import type { Block } from "#contract/common/structured-text.ts";
import { Refusal } from "#contract/notices.ts";
import { readDocument } from "#formats/read/index.ts";

type File = Uint8Array | string;

export const read = (file: File) => readDocument(typeof file === "string" ? Buffer.from(file) : file);

export const textsOf = async (file: File) => (await read(file)).blocks.map(({ text }) => text);

/** Each block as "table.row.column text", or as its text alone outside a table. */
export const placed = (blocks: Block[]) =>
  blocks.map(({ text, cell }) => (cell ? `${cell.table}.${cell.row}.${cell.column} ${text}` : text));

/** The key of the notice with which a file is refused. */
export async function refusalOf(file: File) {
  try {
    await read(file);
    return "not refused";
  } catch (error) {
    if (error instanceof Refusal) return error.notice.key;
    throw error;
  }
}

/** Node encodes only Unicode, so this inverts its decoder for the two-byte characters. */
export function encode(text: string, encoding: "gb18030" | "big5"): Buffer {
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  for (let lead = 0xfe; lead > 0xa0; lead--) {
    for (let trail = 0x40; trail < 0xff; trail++) codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? [character.charCodeAt(0)]));
}
