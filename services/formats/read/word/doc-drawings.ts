import { type DrawingRecord, find, imageIn, records, STORED_PICTURE } from "../containers/office-art.ts";
import { type Content, paragraph, pictureOfSize } from "../content.ts";
import { type DocFile, stretches } from "./doc-file.ts";

/** Pictures and WordArt in a .doc. */

const [GROUP, SHAPE, SHAPE_ID, SHAPE_PROPERTIES] = [0xf003, 0xf004, 0xf00a, 0xf00b];
const [PICTURE_NUMBER, FILL_NUMBER, OBJECT_ID, WORD_ART_TEXT] = [0x104, 0x186, 0x10b, 0xc0];
const TWIPS_PER_POINT = 20;

/** What floats at a position of the text. `shape` is the id that a text box's story gives for itself. */
export type Anchor = { shape: number; content: Content };

export function inlinePicture({ data }: DocFile, at: number): Content {
  if (at + 36 > data.length) return [];
  const side = (offset: number): number =>
    (data.readUInt16LE(at + offset) * data.readUInt16LE(at + offset + 4)) / 1000 / TWIPS_PER_POINT;
  return pictureOfSize(side(28), side(30), () => imageIn(data.subarray(at, at + data.readUInt32LE(at))));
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

  function contentOf(shape: DrawingRecord, width: number, height: number): Content {
    const { values, wordArt } = readProperties(find(shape, SHAPE_PROPERTIES)[0]);
    const entry = stored[(values.get(PICTURE_NUMBER) ?? values.get(FILL_NUMBER) ?? 0) - 1]?.body;
    if (!entry || values.get(OBJECT_ID)) return [paragraph(wordArt)];
    const at = entry.readUInt32LE(28);
    return pictureOfSize(width, height, () =>
      imageIn(entry.length > 64 ? entry : file.main.subarray(at, at + entry.readUInt32LE(20))),
    );
  }

  return new Map(
    stretches(file.structure("shapeAnchors"), 26).map(({ start, record }) => {
      const shape = record.readUInt32LE(0);
      const side = (at: number): number => (record.readInt32LE(at + 8) - record.readInt32LE(at)) / TWIPS_PER_POINT;
      return [
        start,
        { shape, content: (shapes.get(shape) ?? []).flatMap((each) => contentOf(each, side(4), side(8))) },
      ];
    }),
  );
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
