import type { CompoundFile } from "../containers/compound-file.ts";
import { type Content, paragraph } from "../content.ts";
import { inlinePicture, readAnchors } from "./doc-drawings.ts";
import { type DocFile, openDocFile, type Range, stretches } from "./doc-file.ts";
import { numberIn, PROPERTY, type Properties, readFormatting } from "./doc-formatting.ts";
import { readLists } from "./doc-lists.ts";
import { labeller } from "./numbering.ts";
import { symbol } from "./symbols.ts";
import { type TableBuilder, tableBuilder } from "./table-builder.ts";

const MARK = {
  picture: "\x01",
  cell: "\x07",
  shape: "\x08",
  section: "\x0c",
  paragraph: "\r",
  column: "\x0e",
  fieldCode: "\x13",
  fieldResult: "\x14",
  fieldEnd: "\x15",
  hyphen: "\x1e",
} as const;

/** Reads Word 97-2003 and WPS Writer files as they would stand with every tracked change accepted. */
export function readDoc(streams: CompoundFile): Content {
  const file = openDocFile(streams);
  const formatting = readFormatting(file);
  const lists = readLists(file);
  const anchors = readAnchors(file);
  const notes = readNotes(file);
  const textBoxes = readTextBoxes(file);
  const label = labeller();

  /** Each note and text box is read once, even if a damaged file refers to it from inside itself. */
  function take(stories: Map<number, Range>, key: number): Content {
    const range = stories.get(key);
    stories.delete(key);
    return range ? readRange(range) : [];
  }

  function attachedAt(position: number, character: string, properties: Properties): Content {
    if (character === MARK.shape) {
      const anchor = anchors.get(position);
      return anchor ? [...anchor.content, ...take(textBoxes, anchor.shape)] : [];
    }
    const at = numberIn(properties, PROPERTY.picture);
    const isPicture = character === MARK.picture && at !== undefined && !isSet(properties, PROPERTY.formData);
    return isPicture ? inlinePicture(file, at) : take(notes, position);
  }

  function shownAs(character: string, properties: Properties): string {
    const special = properties.get(PROPERTY.symbol);
    if (special?.length === 4) return symbol(formatting.font(special.readUInt16LE(0)), special.readUInt16LE(2));
    if (character >= "\uf020" && character <= "\uf0ff") {
      return symbol(formatting.font(numberIn(properties, PROPERTY.font) ?? -1), character.charCodeAt(0));
    }
    if (character === MARK.hyphen) return "-";
    return character === MARK.column ? "\n" : character;
  }

  function endParagraph(builder: TableBuilder, position: number, text: string, attached: Content): void {
    const properties = formatting.paragraph(position);
    const value = (code: number): number | undefined => numberIn(properties, code);
    const isCellMark = file.text[position] === MARK.cell;
    const depth = Math.max(value(PROPERTY.tableDepth) ?? value(PROPERTY.inTable) ?? 0, Number(isCellMark));
    if (value(PROPERTY.rowEnd) || value(PROPERTY.innerRowEnd)) {
      builder.endRow(depth, cellEdges(properties));
      return;
    }
    const number = label(lists[(value(PROPERTY.list) ?? 0) - 1], value(PROPERTY.listLevel) ?? 0);
    builder.add(depth, [paragraph(number + text.trimStart(), (value(PROPERTY.outline) ?? 9) < 9), ...attached]);
    if (isCellMark || value(PROPERTY.innerCellEnd)) builder.endCell(depth);
  }

  function readRange({ start, end }: Range): Content {
    const builder = tableBuilder();
    let fields: ("code" | "result")[] = [];
    let text = "";
    let attached: Content = [];
    let run = formatting.character(start);

    for (let position = start; position < Math.min(end, file.text.length); position++) {
      if (position >= run.end) run = formatting.character(position);
      const character = file.text.charAt(position);
      const isDeleted = isSet(run.properties, PROPERTY.deleted);

      if (character === MARK.fieldCode) fields.push("code");
      else if (character === MARK.fieldResult) fields.splice(-1, 1, "result");
      else if (character === MARK.fieldEnd) fields.pop();
      else if (character === MARK.cell || character === MARK.paragraph || (character === MARK.section && text)) {
        if (isDeleted && character === MARK.paragraph && !endsInnerCell(formatting.paragraph(position))) continue;
        if (isDeleted && !text && character === MARK.cell && !isSet(formatting.paragraph(position), PROPERTY.rowEnd)) {
          builder.endCell(1);
          continue;
        }
        endParagraph(builder, position, text, attached);
        // A field that never ends must not swallow the rest of the document.
        [text, attached, fields] = ["", [], []];
      } else if (!isDeleted && !isSet(run.properties, PROPERTY.hidden) && !fields.includes("code")) {
        text += shownAs(character, run.properties);
        if (character < " " || notes.has(position)) attached.push(...attachedAt(position, character, run.properties));
      }
    }
    builder.add(0, [paragraph(text), ...attached]);
    return builder.finish();
  }

  // Text boxes inside a group have no anchor of their own.
  return [...readRange(file.story("body")), ...[...textBoxes.keys()].flatMap((shape) => take(textBoxes, shape))];
}

/** The lowest bit also covers 0x81, "the opposite of the style", which is how Word usually switches these on. */
function isSet(properties: Properties, code: number): boolean {
  return ((properties.get(code)?.[0] ?? 0) & 1) === 1;
}

function endsInnerCell(properties: Properties): boolean {
  return isSet(properties, PROPERTY.innerCellEnd) || isSet(properties, PROPERTY.innerRowEnd);
}

function cellEdges(properties: Properties): number[] {
  const row = properties.get(PROPERTY.cellEdges) ?? Buffer.alloc(0);
  const count = Math.min(row[2] ?? 0, Math.max(0, row.length - 3) >> 1);
  return Array.from({ length: count }, (_, index) => row.readInt16LE(3 + 2 * index));
}

function within(story: Range, { start, end }: Range): Range {
  return { start: story.start + start, end: Math.min(story.end, story.start + end) };
}

/** The text of each footnote and endnote, by the position of its mark. */
function readNotes(file: DocFile): Map<number, Range> {
  const notes = new Map<number, Range>();
  for (const kind of ["footnote", "endnote"] as const) {
    const texts = stretches(file.structure(`${kind}Texts`), 0);
    for (const [index, { start }] of stretches(file.structure(`${kind}Marks`), 2).entries()) {
      const text = texts[index];
      if (text) notes.set(start, within(file.story(`${kind}s`), text));
    }
  }
  return notes;
}

/** The text of each text box, by its shape's id. The last entry, and any marked for reuse, belong to no box. */
function readTextBoxes(file: DocFile): Map<number, Range> {
  const boxes = stretches(file.structure("textBoxTexts"), 22).slice(0, -1);
  return new Map(
    boxes
      .filter(({ record }) => record.readUInt16LE(8) === 0)
      .map((box, index) => [box.record.readUInt32LE(14) || -index - 1, within(file.story("textBoxes"), box)]),
  );
}
