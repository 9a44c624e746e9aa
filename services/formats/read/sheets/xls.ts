import type { CompoundFile } from "../containers/compound-file.ts";
import { embeddedObject } from "../containers/embedded-object.ts";
import { records as drawingRecords, find, imageIn, STORED_PICTURE } from "../containers/office-art.ts";
import { zippedPackage } from "../containers/office-package.ts";
import { openZip } from "../containers/zip.ts";
import { type Content, marginNotes, paragraph, unreadObject } from "../content.ts";
import { damaged, encrypted, saveAs } from "../refusals.ts";
import { pictureByPixels } from "../text/html-pictures.ts";
import { box } from "../word/symbols.ts";
import { wpsPictures } from "./cell-pictures.ts";
import { type Refinement, readOtherWorkbook } from "./other-workbooks.ts";
import {
  asShown,
  checkBox,
  type Font,
  inCellFont,
  type NumberWriter,
  type Overlay,
  printedMargin,
  type Sheet,
  sheetContent,
} from "./sheet.ts";
import { characters, RECORD, type RichString, recordsFrom, sharedStrings, type XlsRecord } from "./xls-records.ts";

/** Excel 97-2003 and WPS's .et. SheetJS gives the values, but no fonts and nothing that is drawn, which are read here. */

const EXCEL_97 = 0x600;
const OBJECT = { checkBox: 0x0b, radio: 0x0c, list: 0x12, dropDown: 0x14, comment: 0x19 };
/** Excel's own drop-downs, for filters and for a cell's allowed values. */
const MADE_BY_EXCEL = 0x100;
const ANCHOR = Buffer.from("10f012000000", "hex");
const CHECKED = Buffer.from("12000800", "hex");
const COMMON_BYTES = 22;
const CELLS = new Set<number>([RECORD.formula, RECORD.sharedString, RECORD.number, RECORD.label, RECORD.shortNumber]);

type Workbook = { head: XlsRecord[]; sheets: (Sheet & { records: XlsRecord[] })[] };

export function readXlsWorkbook({ streams }: CompoundFile, writeNumber: NumberWriter): Workbook {
  const stream = (streams.get("workbook") ?? streams.get("book"))?.();
  if (stream?.readUInt16LE(0) !== RECORD.begin) throw damaged();
  if (stream.readUInt16LE(4) !== EXCEL_97) throw saveAs("Excel 95", ".xlsx");
  const head = recordsFrom(stream, 0);
  if (ofType(head, RECORD.password).length > 0) throw encrypted();
  const recordsByName = new Map(
    ofType(head, RECORD.sheet).map(({ body }) => [
      characters(body.subarray(7), body[6]),
      recordsFrom(stream, body.readUInt32LE(0)),
    ]),
  );
  const refine = refiner(head);
  const refinements = new Map([...recordsByName].map(([name, records]) => [name, refine(records)]));
  const sheets = readOtherWorkbook(stream, writeNumber, (name, { row, column }) =>
    refinements.get(name)?.get(row * 0x10000 + column),
  );
  if (sheets.length < recordsByName.size) throw damaged();
  return { head, sheets: sheets.map((sheet) => ({ ...sheet, records: recordsByName.get(sheet.name) ?? [] })) };
}

export async function readXls(file: CompoundFile): Promise<Content> {
  const { head, sheets } = readXlsWorkbook(file, asShown);
  const cellPictures = file.streams.get("etcellimagedata")?.();
  const ofWps = wpsPictures(cellPictures && zippedPackage(await openZip(cellPictures)));
  const objects = [...file.storages].flatMap(([name, open]) => (name.startsWith("mbd") ? [embeddedObject(open)] : []));
  const margins = sheets
    .flatMap(({ records }) => [...ofType(records, RECORD.header), ...ofType(records, RECORD.footer)])
    .flatMap(({ body }) => printedMargin(characters(body.subarray(2))));
  return [
    ...sheets.flatMap((sheet) => {
      const { controls, floating } = readObjects(sheet.records);
      return [...sheetContent(sheet, [...ofWps(sheet), ...controls]), ...floating];
    }),
    ...readPictures(head, objects.length),
    ...marginNotes(margins),
    // ActiveX controls keep their state here.
    ...(file.streams.has("ctls") ? [unreadObject()] : []),
    ...objects,
  ];
}

function ofType(records: XlsRecord[], wanted: number): XlsRecord[] {
  return records.filter(({ type }) => type === wanted);
}

function refiner(head: XlsRecord[]): (sheet: XlsRecord[]) => Map<number, Refinement> {
  const fonts = ofType(head, RECORD.font).map(
    ({ body }): Font => ({ name: characters(body.subarray(15), body[14]), isStruck: Boolean(body.readUInt8(2) & 8) }),
  );
  // There is no font number 4.
  const fontAt = (index: number): Font | undefined => fonts[index > 4 ? index - 1 : index];
  const styles = ofType(head, RECORD.style).map(({ body }) => ({
    font: body.readUInt16LE(0),
    formatId: body.readUInt16LE(2),
  }));
  const strings = ofType(head, RECORD.strings).flatMap(sharedStrings);
  const shown = ({ text, runs }: RichString, font: number): string =>
    [{ start: 0, font }, ...runs]
      .map((run, index) => inCellFont(fontAt(run.font), text.slice(run.start, runs[index]?.start)))
      .join("");

  return (sheet) => {
    const cells = new Map<number, Refinement>();
    for (const { type, body } of sheet) {
      const count = type === RECORD.numbers ? (body.length - 6) / 6 : Number(CELLS.has(type));
      for (let index = 0; index < count; index++) {
        const { font = 0, formatId } = styles[body.readUInt16LE(4 + 6 * index)] ?? {};
        const string =
          type === RECORD.sharedString
            ? strings[body.readUInt32LE(6)]
            : type === RECORD.label
              ? { text: characters(body.subarray(8), body.readUInt16LE(6)), runs: [] }
              : undefined;
        const text = string ? shown(string, font) : fontAt(font)?.isStruck ? "" : undefined;
        cells.set(body.readUInt16LE(0) * 0x10000 + body.readUInt16LE(2) + index, { text, formatId });
      }
    }
    return cells;
  };
}

/** Each object is a drawing record with its place, a record of its kind, and perhaps one of its text. */
function readObjects(records: XlsRecord[]): { controls: Overlay[]; floating: Content } {
  const controls: Overlay[] = [];
  const floating: Content = [];
  let at = { row: 0, column: 0 };
  let object: Buffer | undefined;
  for (const { type, body, more } of records) {
    const anchor = type === RECORD.drawing ? body.lastIndexOf(ANCHOR) : -1;
    if (anchor >= 0 && anchor + 24 <= body.length) {
      at = {
        row: (body.readUInt16LE(anchor + 12) + body.readUInt16LE(anchor + 20)) >> 1,
        column: body.readUInt16LE(anchor + 8),
      };
    } else if (type === RECORD.chartText) floating.push(paragraph(characters(body.subarray(3), body[2])));
    else if (type === RECORD.object) {
      object = body;
      const isList = [OBJECT.list, OBJECT.dropDown].includes(body.readUInt16LE(4));
      if (isList && !(body.readUInt16LE(8) & MADE_BY_EXCEL)) floating.push(unreadObject());
    } else if (type === RECORD.objectText && object) {
      const kind = object.readUInt16LE(4);
      const text = more
        .map((piece) => characters(piece))
        .join("")
        .slice(0, body.readUInt16LE(10));
      // LibreOffice leaves out the record of the state, and writes it into the first one after the common part.
      const state = Math.max(COMMON_BYTES, object.indexOf(CHECKED, COMMON_BYTES));
      if (kind === OBJECT.checkBox || kind === OBJECT.radio)
        controls.push(checkBox(at, box(object[state + 4] === 1), text));
      else if (kind !== OBJECT.comment) floating.push(paragraph(text));
    }
  }
  return { controls, floating };
}

/** All sheets share one store of pictures. Each embedded object has a drawing there, as its icon or likeness. */
function readPictures(head: XlsRecord[], objects: number): Content {
  const group = Buffer.concat(ofType(head, RECORD.drawingGroup).flatMap(({ body, more }) => [body, ...more]));
  const images = find(drawingRecords(group)[0], STORED_PICTURE)
    .filter(({ body }) => body.length > 64)
    .map(({ body }) => imageIn(body));
  const drawings = images.filter((image) => !image).slice(objects);
  return [
    ...images.flatMap((image) => (image ? pictureByPixels(image) : [])),
    ...drawings.map((): Content[number] => ({ kind: "picture", load: () => undefined })),
  ];
}
