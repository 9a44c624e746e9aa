import { type DocFile, type Range, stretches } from "./doc-file.ts";

/** A .doc keeps formatting apart from the text, as lists of coded properties tied to byte offsets. */

export type Properties = Map<number, Buffer>;

export const PROPERTY = {
  deleted: 0x0800,
  formData: 0x0806,
  hidden: 0x083c,
  struck: 0x0837,
  doublyStruck: 0x2a53,
  characterStyle: 0x4a30,
  picture: 0x6a03,
  symbol: 0x6a09,
  font: 0x4a4f,
  style: 0x4600,
  list: 0x460b,
  listLevel: 0x260a,
  outline: 0x2640,
  overflow: 0x6646,
  tableOverflow: 0x646b,
  inTable: 0x2416,
  rowEnd: 0x2417,
  tableDepth: 0x6649,
  innerCellEnd: 0x244b,
  innerRowEnd: 0x244c,
  cellEdges: 0xd608,
} as const;

const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, undefined, 3];
const PAGE_BYTES = 512;
const [PARAGRAPH_STYLE, CHARACTER_STYLE] = [1, 2];
const [AS_STYLE, AGAINST_STYLE] = [0x80, 0x81];
const TITLE_STYLE = 62;
const MAX_STYLE_DEPTH = 20;

export type Formatting = {
  /** The properties, with those of its styles, of the character at a position, and where they may next change. */
  character(position: number): { properties: Properties; end: number };
  /** The properties, with those of its styles, of the paragraph whose mark is at a position. */
  paragraph(position: number): Properties;
  font(index: number): string;
};

export function numberIn(properties: Properties, code: number): number | undefined {
  const operand = properties.get(code);
  return operand?.length ? operand.readUIntLE(0, Math.min(4, operand.length)) : undefined;
}

export function readFormatting(file: DocFile): Formatting {
  const characterRuns = readRuns(file, "characterPages");
  const paragraphRuns = readRuns(file, "paragraphPages");
  const styles = readStyles(file.structure("styles"));
  const fonts = readFonts(file.structure("fonts"));

  function locate(position: number, runs: Run[]): { own: Buffer[]; end: number } {
    const piece = holding(file.pieces, position);
    if (!piece) return { own: [], end: position + 1 };
    const run = holding(runs, piece.offset + (position - piece.start) * piece.width);
    const end = run ? piece.start + Math.ceil((run.end - piece.offset) / piece.width) : position + 1;
    return { own: [run?.list, piece.formatting].filter((list) => list !== undefined), end: Math.min(end, piece.end) };
  }

  function ancestry(index: number | undefined): Style[] {
    const found: Style[] = [];
    for (let style = styles[index ?? -1]; style && found.length < MAX_STYLE_DEPTH; style = styles[style.base])
      found.unshift(style);
    return found;
  }

  return {
    character(position) {
      const { own, end } = locate(position, characterRuns);
      const paragraph = locate(position, paragraphRuns);
      const properties = parseProperties(own);
      const behind = [
        ...ancestry(numberIn(parseProperties(paragraph.own.slice(0, 1)), PROPERTY.style)),
        ...ancestry(numberIn(properties, PROPERTY.characterStyle)),
      ];
      for (const code of [PROPERTY.struck, PROPERTY.doublyStruck]) {
        const isStruck = [...behind.map(({ characters }) => characters), properties].reduce((before, layer) => {
          const value = numberIn(layer, code) ?? AS_STYLE;
          return value === AS_STYLE ? before : value === AGAINST_STYLE ? !before : value === 1;
        }, false);
        properties.set(code, Buffer.of(Number(isStruck)));
      }
      const font = behind.map(({ characters }) => characters.get(PROPERTY.font)).findLast(Boolean);
      if (font && !properties.has(PROPERTY.font)) properties.set(PROPERTY.font, font);
      return { properties, end: paragraph.own.length > 0 ? Math.min(end, paragraph.end) : end };
    },
    paragraph(position) {
      const { own } = locate(position, paragraphRuns);
      const direct = parseProperties(own);
      for (const code of [PROPERTY.overflow, PROPERTY.tableOverflow]) {
        const at = numberIn(direct, code) ?? Infinity;
        if (at + 2 <= file.data.length) own.push(file.data.subarray(at + 2, at + 2 + file.data.readUInt16LE(at)));
      }
      return parseProperties([...ancestry(numberIn(direct, PROPERTY.style) ?? 0).map(({ list }) => list), ...own]);
    },
    font: (index) => fonts[index] ?? "",
  };
}

function holding<R extends Range>(ranges: R[], position: number): R | undefined {
  for (let low = 0, high = ranges.length - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    const range = ranges[middle];
    if (!range || position < range.start) high = middle - 1;
    else if (position >= range.end) low = middle + 1;
    else return range;
  }
  return undefined;
}

/** Later lists override earlier ones. */
export function parseProperties(lists: Buffer[]): Properties {
  const properties: Properties = new Map();
  for (const list of lists) {
    for (let at = 0; at + 3 <= list.length; ) {
      const code = list.readUInt16LE(at);
      const stated =
        code === PROPERTY.cellEdges ? list.readUInt8(at + 2) + 256 * (list[at + 3] ?? 0) : list.readUInt8(at + 2);
      const length = OPERAND_BYTES[code >> 13] ?? stated + 1;
      properties.set(code, list.subarray(at + 2, at + 2 + length));
      at += 2 + length;
    }
  }
  return properties;
}

type Run = Range & { list: Buffer };

function readRuns(file: DocFile, kind: "characterPages" | "paragraphPages"): Run[] {
  const numbers = new Set(stretches(file.structure(kind), 4).map(({ record }) => record.readUInt32LE(0) & 0x3fffff));
  const recordBytes = kind === "characterPages" ? 1 : 13;
  return [...numbers].flatMap((number) => {
    const page = file.main.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
    const table = page.subarray(0, 4 + page.readUInt8(PAGE_BYTES - 1) * (4 + recordBytes));
    return stretches(table, recordBytes).map(({ start, end, record }) => {
      const at = 2 * record.readUInt8(0);
      if (at === 0) return { start, end, list: Buffer.alloc(0) };
      const size = page.readUInt8(at);
      if (kind === "characterPages") return { start, end, list: page.subarray(at + 1, at + 1 + size) };
      const list = size
        ? page.subarray(at + 1, at + 2 * size)
        : page.subarray(at + 2, at + 2 + 2 * page.readUInt8(at + 1));
      // A paragraph's list opens with its style's number, which a code in front turns into one more property.
      return { start, end, list: Buffer.concat([encode(PROPERTY.style), list]) };
    });
  });
}

function encode(code: number, ...operand: number[]): Buffer {
  return Buffer.from([code & 0xff, code >> 8, ...operand]);
}

type Style = { base: number; list: Buffer; characters: Properties };

function readStyles(sheet: Buffer): (Style | undefined)[] {
  const styles: (Style | undefined)[] = [];
  if (sheet.length < 6) return styles;
  const nameAt = sheet.readUInt16LE(4);
  for (let at = 2 + sheet.readUInt16LE(0); at + 2 <= sheet.length; at += 2 + sheet.readUInt16LE(at)) {
    styles.push(readStyle(sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at)), nameAt));
  }
  return styles;
}

function readStyle(record: Buffer, nameAt: number): Style | undefined {
  const kind = record.length < nameAt + 2 ? 0 : record.readUInt16LE(2) & 0xf;
  if (kind !== PARAGRAPH_STYLE && kind !== CHARACTER_STYLE) return undefined;
  let at = nameAt + 4 + 2 * record.readUInt16LE(nameAt);
  const nextList = (): Buffer => {
    const list = at + 2 <= record.length ? record.subarray(at + 2, at + 2 + record.readUInt16LE(at)) : Buffer.alloc(0);
    at += 2 + list.length + (list.length % 2);
    return list;
  };
  const own = kind === PARAGRAPH_STYLE ? nextList().subarray(2) : Buffer.alloc(0);
  const builtIn = record.readUInt16LE(0) & 0xfff;
  const isHeading = (builtIn >= 1 && builtIn <= 9) || builtIn === TITLE_STYLE;
  return {
    base: record.readUInt16LE(2) >> 4,
    list: isHeading ? Buffer.concat([encode(PROPERTY.outline, 0), own]) : own,
    characters: parseProperties([nextList()]),
  };
}

function readFonts(table: Buffer): string[] {
  const names: string[] = [];
  for (let at = 4; at < table.length; at += 1 + table.readUInt8(at)) {
    names.push(table.toString("utf16le", at + 40, at + 1 + table.readUInt8(at)).split("\0")[0] ?? "");
  }
  return names;
}
