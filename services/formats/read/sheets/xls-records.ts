import { damaged } from "../refusals.ts";

/** The records of an .xls. Names and layouts are those of Microsoft's [MS-XLS]. */

export const RECORD = {
  formula: 0x06,
  end: 0x0a,
  header: 0x14,
  footer: 0x15,
  password: 0x2f,
  font: 0x31,
  continuation: 0x3c,
  object: 0x5d,
  sheet: 0x85,
  numbers: 0xbd,
  style: 0xe0,
  drawingGroup: 0xeb,
  drawing: 0xec,
  strings: 0xfc,
  sharedString: 0xfd,
  objectText: 0x1b6,
  number: 0x203,
  label: 0x204,
  shortNumber: 0x27e,
  begin: 0x809,
  chartText: 0x100d,
} as const;

/** A long record goes on in `more`. */
export type XlsRecord = { type: number; body: Buffer; more: Buffer[] };

/** A string, and the characters at which its font changes. */
export type RichString = { text: string; runs: { start: number; font: number }[] };

/** The records of the workbook's head or of one sheet, with those of the charts inside it. */
export function recordsFrom(stream: Buffer, offset: number): XlsRecord[] {
  const records: XlsRecord[] = [];
  for (let at = offset, depth = 0; at === offset || depth > 0; ) {
    const [type, length] = [stream.readUInt16LE(at), stream.readUInt16LE(at + 2)];
    const body = stream.subarray(at + 4, at + 4 + length);
    if (body.length < length) throw damaged();
    at += 4 + length;
    if (type === RECORD.continuation) records.at(-1)?.more.push(body);
    else records.push({ type, body, more: [] });
    depth += Number(type === RECORD.begin) - Number(type === RECORD.end);
  }
  return records;
}

/** Characters after the byte that says how wide they are. */
export function characters(bytes: Buffer, count = Infinity): string {
  return bytes.toString((bytes[0] ?? 0) & 1 ? "utf16le" : "latin1", 1).slice(0, count);
}

export function sharedStrings({ body, more }: XlsRecord): RichString[] {
  const bytes = Buffer.concat([body, ...more]);
  let total = 0;
  const ends = [body, ...more].map(({ length }) => {
    total += length;
    return total;
  });
  const strings: RichString[] = [];
  let [at, piece] = [8, 0];
  const take = (length: number): number => {
    at += length;
    return bytes.readUIntLE(at - length, length);
  };

  while (at < bytes.length && strings.length < body.readUInt32LE(4)) {
    const count = take(2);
    let flags = take(1);
    const runCount = flags & 8 ? take(2) : 0;
    const extraBytes = flags & 4 ? take(4) : 0;
    let text = "";
    while (text.length < count) {
      while ((ends[piece] ?? Infinity) < at) piece++;
      // Where characters run on into the next record, it states their width anew.
      if (ends[piece] === at) flags = take(1);
      while ((ends[piece] ?? Infinity) < at) piece++;
      const end = Math.min(ends[piece] ?? at, at + (count - text.length) * (flags & 1 ? 2 : 1));
      text += bytes.toString(flags & 1 ? "utf16le" : "latin1", at, end);
      at = end;
    }
    strings.push({ text, runs: Array.from({ length: runCount }, () => ({ start: take(2), font: take(2) })) });
    at += extraBytes;
  }
  return strings;
}
