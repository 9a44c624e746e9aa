import { type Content, mayHoldPassage, type Picture, paragraph } from "../content.ts";
import { type DocFile, stretches } from "./doc-file.ts";

/** Pictures and WordArt in a .doc. The records are those of Microsoft's [MS-ODRAW]. */

const [GROUP, STORED_PICTURE, SHAPE, SHAPE_ID, SHAPE_PROPERTIES] = [0xf003, 0xf007, 0xf004, 0xf00a, 0xf00b];
const [PICTURE_NUMBER, WORD_ART_TEXT] = [0x104, 0xc0];
const TWIPS_PER_POINT = 20;
const SIGNATURES = [Buffer.from("\x89PNG\r\n", "latin1"), Buffer.from([0xff, 0xd8, 0xff])];

type DrawingRecord = { type: number; instance: number; isContainer: boolean; body: Buffer };

/** What floats at a position of the text. `shape` is the id that a text box's story gives for itself. */
export type Anchor = { shape: number; content: Content };

export function inlinePicture({ data }: DocFile, at: number): Content {
  if (at + 36 > data.length) return [];
  const side = (offset: number): number =>
    (data.readUInt16LE(at + offset) * data.readUInt16LE(at + offset + 4)) / 1000 / TWIPS_PER_POINT;
  return mayHoldPassage(side(28), side(30)) ? [picture(data.subarray(at, at + data.readUInt32LE(at)))] : [];
}

export function readAnchors(file: DocFile): Map<number, Anchor> {
  const drawings = file.structure("drawings");
  const [common] = records(drawings);
  // A one-byte label stands before the body's drawing.
  const [drawing] = records(drawings.subarray(8 + (common?.body.length ?? 0) + 1));
  const stored = find(common, STORED_PICTURE);
  const shapes = new Map(
    find(drawing, GROUP)
      .flatMap(({ body }) => records(body))
      .map((member) => [
        find(member, SHAPE_ID)[0]?.body.readUInt32LE(0),
        member.type === SHAPE ? [member] : find(member, SHAPE),
      ]),
  );

  function contentOf(shape: DrawingRecord, isLarge: boolean): Content {
    const { values, wordArt } = readProperties(find(shape, SHAPE_PROPERTIES)[0]);
    const entry = stored[(values.get(PICTURE_NUMBER) ?? 0) - 1]?.body;
    if (!entry || !isLarge) return [paragraph(wordArt)];
    const at = entry.readUInt32LE(28);
    return [picture(entry.length > 64 ? entry : file.main.subarray(at, at + entry.readUInt32LE(20)))];
  }

  return new Map(
    stretches(file.structure("shapeAnchors"), 26).map(({ start, record }) => {
      const shape = record.readUInt32LE(0);
      const side = (at: number): number => (record.readInt32LE(at + 8) - record.readInt32LE(at)) / TWIPS_PER_POINT;
      const isLarge = mayHoldPassage(side(4), side(8));
      return [start, { shape, content: (shapes.get(shape) ?? []).flatMap((each) => contentOf(each, isLarge)) }];
    }),
  );
}

/** The image follows headers whose length varies with its kind, so it is found by its signature. */
function picture(record: Buffer): Picture {
  const starts = SIGNATURES.map((signature) => record.subarray(0, 2048).indexOf(signature)).filter((at) => at >= 0);
  return { kind: "picture", load: () => (starts.length > 0 ? record.subarray(Math.min(...starts)) : undefined) };
}

function records(bytes: Buffer): DrawingRecord[] {
  const found: DrawingRecord[] = [];
  for (let at = 0; at + 8 <= bytes.length; at += 8 + bytes.readUInt32LE(at + 4)) {
    const head = bytes.readUInt16LE(at);
    const body = bytes.subarray(at + 8, at + 8 + bytes.readUInt32LE(at + 4));
    found.push({ type: bytes.readUInt16LE(at + 2), instance: head >> 4, isContainer: (head & 0xf) === 0xf, body });
  }
  return found;
}

function find(parent: DrawingRecord | undefined, type: number): DrawingRecord[] {
  if (!parent?.isContainer) return [];
  return records(parent.body).flatMap((record) => (record.type === type ? [record] : find(record, type)));
}

function readProperties(table: DrawingRecord | undefined): { values: Map<number, number>; wordArt: string } {
  const values = new Map<number, number>();
  let wordArt = "";
  if (!table) return { values, wordArt };
  let extraAt = 6 * table.instance;
  for (let at = 0; at < 6 * table.instance && at + 6 <= table.body.length; at += 6) {
    const [code, value] = [table.body.readUInt16LE(at), table.body.readUInt32LE(at + 2)];
    values.set(code & 0x3fff, value);
    if (!(code & 0x8000)) continue;
    if ((code & 0x3fff) === WORD_ART_TEXT) wordArt = table.body.toString("utf16le", extraAt, extraAt + value);
    extraAt += value;
  }
  return { values, wordArt };
}
