import type { CompoundFile } from "../containers/compound-file.ts";
import { embeddedObject } from "../containers/embedded-object.ts";
import { type Content, marginNotes, paragraph } from "../content.ts";
import { inlinePicture, readAnchors } from "./doc-drawings.ts";
import { type DocFile, openDocFile, type Range, stretches } from "./doc-file.ts";
import { numberIn, PROPERTY, type Properties, readFormatting } from "./doc-formatting.ts";
import { chosenAt } from "./doc-forms.ts";
import { readLists } from "./doc-lists.ts";
import { beginField, beginResult, endField, isInCode, type Line, takeText, write } from "./fields.ts";
import { labelled, labeller } from "./numbering.ts";
import { inFont, symbol } from "./symbols.ts";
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

const NOT_IN_FORCE = [PROPERTY.deleted, PROPERTY.hidden, PROPERTY.struck, PROPERTY.doublyStruck];

/** Reads Word 97-2003 and WPS Writer files with every tracked change accepted, and without what is struck through. */
export function readDoc(container: CompoundFile): Content {
  const file = openDocFile(container);
  const formatting = readFormatting(file);
  const lists = readLists(file, formatting);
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
    const isPicture = character === MARK.picture && at !== undefined;
    return isPicture ? inlinePicture(file, at) : take(notes, position);
  }

  function shownAs(text: string, properties: Properties): string {
    const special = properties.get(PROPERTY.symbol);
    if (special?.length === 4)
      return symbol(formatting.font(special.readUInt16LE(0)), special.readUInt16LE(2)).repeat(text.length);
    if (text === MARK.hyphen) return "-";
    if (text < " ") return text === MARK.column ? "\n" : text.replace(/[^\t\n\v\f]/, "");
    return inFont(formatting.font(numberIn(properties, PROPERTY.font) ?? -1), text);
  }

  /** Where the plain text that begins at a position ends. A mark stands alone. */
  function plainEnd(position: number, limit: number): number {
    const isPlain = (at: number): boolean => file.text.charAt(at) >= " " && !notes.has(at);
    let end = position + 1;
    if (isPlain(position)) while (end < limit && isPlain(end)) end++;
    return end;
  }

  function readFormField({ fields }: Line, properties: Properties): void {
    const [field, at] = [fields.at(-1), numberIn(properties, PROPERTY.picture)];
    if (field && at !== undefined && /^\s*FORM(CHECKBOX|DROPDOWN)/i.test(field.code))
      field.value = chosenAt(file.data, at);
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
    builder.add(depth, [labelled(number, text, (value(PROPERTY.outline) ?? 9) < 9), ...attached]);
    if (isCellMark || value(PROPERTY.innerCellEnd)) builder.endCell(depth);
  }

  function readRange({ start, end }: Range): Content {
    const builder = tableBuilder();
    const line: Line = { text: "", fields: [] };
    const attached: Content = [];
    let run = formatting.character(start);

    for (let position = start; position < Math.min(end, file.text.length); position++) {
      if (position >= run.end) run = formatting.character(position);
      const character = file.text.charAt(position);
      const isDeleted = isSet(run.properties, PROPERTY.deleted);
      const isInForce = !NOT_IN_FORCE.some((code) => isSet(run.properties, code));

      if (character === MARK.fieldCode) beginField(line);
      else if (character === MARK.fieldResult) beginResult(line);
      else if (character === MARK.fieldEnd) endField(line);
      else if (character === MARK.cell || character === MARK.paragraph || (character === MARK.section && line.text)) {
        if (isDeleted && character === MARK.paragraph && !endsInnerCell(formatting.paragraph(position))) continue;
        if (
          isDeleted &&
          !line.text &&
          character === MARK.cell &&
          !isSet(formatting.paragraph(position), PROPERTY.rowEnd)
        ) {
          builder.endCell(1);
          continue;
        }
        endParagraph(builder, position, takeText(line), attached.splice(0));
      } else if (character === MARK.picture && isSet(run.properties, PROPERTY.formData)) {
        if (!isDeleted) readFormField(line, run.properties);
      } else if (isInForce || ((character === MARK.picture || character === MARK.shape) && !isDeleted)) {
        const next = plainEnd(position, Math.min(end, run.end));
        write(line, shownAs(file.text.slice(position, next), run.properties));
        // The picture of an embedded object is only its icon or its likeness.
        const isShown = !isInCode(line) && !/^\s*EMBED\b/.test(line.fields.at(-1)?.code ?? "");
        if (isShown && (character < " " || notes.has(position)))
          attached.push(...attachedAt(position, character, run.properties));
        position = next - 1;
      }
    }
    builder.add(0, [paragraph(takeText(line)), ...attached]);
    return builder.finish();
  }

  return [
    ...readRange(file.story("body")),
    // Text boxes inside a group have no anchor of their own.
    ...[...textBoxes.keys()].flatMap((shape) => take(textBoxes, shape)),
    ...marginNotes([...readRange(file.story("headers")), ...readRange(file.story("headerTextBoxes"))]),
    ...[...(container.storages.get("objectpool")?.().storages.values() ?? [])].map((object) => embeddedObject(object)),
  ];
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
