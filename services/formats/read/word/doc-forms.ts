import { box } from "./symbols.ts";

const [CHECK_BOX, DROP_DOWN] = [1, 2];
const AS_DEFAULT = 25;
/** Its format, two help texts and two macros lie between a field's default and its entries. */
const OTHER_TEXTS = 5;

/** What is chosen in a .doc's check box or drop-down, whose FFData record lies at an offset of the data stream. */
export function chosenAt(data: Buffer, offset: number): string | undefined {
  let at = offset + data.readUInt16LE(offset + 4);
  const bits = data.readUInt16LE(at + 4);
  const [type, result] = [bits & 3, (bits >> 2) & 0x1f];
  if (type !== CHECK_BOX && type !== DROP_DOWN) return undefined;
  const nextText = (terminator: number): string => {
    const start = at + 2;
    at = start + 2 * data.readUInt16LE(at) + terminator;
    return data.toString("utf16le", start, at - terminator);
  };

  at += 10;
  nextText(2);
  const chosen = result === AS_DEFAULT ? data.readUInt16LE(at) : result;
  if (type === CHECK_BOX) return box(chosen === 1);
  at += 2;
  for (let skipped = 0; skipped < OTHER_TEXTS; skipped++) nextText(2);
  const count = data.readUInt16LE(at + 2);
  at += 6;
  return Array.from({ length: count }, () => nextText(0))[chosen];
}
