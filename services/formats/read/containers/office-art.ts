/** The records in which .doc and .xls keep drawings. They are those of Microsoft's [MS-ODRAW]. */

export type DrawingRecord = { type: number; instance: number; isContainer: boolean; body: Buffer };

export const STORED_PICTURE = 0xf007;
const SIGNATURES = [Buffer.from("\x89PNG\r\n", "latin1"), Buffer.from([0xff, 0xd8, 0xff])];

/** The image follows headers whose length varies with its kind, so it is found by its signature. */
export function imageIn(record: Buffer): Buffer | undefined {
  const starts = SIGNATURES.map((signature) => record.subarray(0, 2048).indexOf(signature)).filter((at) => at >= 0);
  return starts.length > 0 ? record.subarray(Math.min(...starts)) : undefined;
}

export function records(bytes: Buffer): DrawingRecord[] {
  const found: DrawingRecord[] = [];
  for (let at = 0; at + 8 <= bytes.length; at += 8 + bytes.readUInt32LE(at + 4)) {
    const head = bytes.readUInt16LE(at);
    const body = bytes.subarray(at + 8, at + 8 + bytes.readUInt32LE(at + 4));
    found.push({ type: bytes.readUInt16LE(at + 2), instance: head >> 4, isContainer: (head & 0xf) === 0xf, body });
  }
  return found;
}

export function find(parent: DrawingRecord | undefined, type: number): DrawingRecord[] {
  if (!parent?.isContainer) return [];
  return records(parent.body).flatMap((record) => (record.type === type ? [record] : find(record, type)));
}
