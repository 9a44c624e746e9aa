import { pictureIn, type Scale, scaleInside } from "../containers/drawings.ts";
import { child, children, descendants, type Element } from "../containers/xml.ts";
import { type Cell, type Content, paragraph, pictureOfSize, type Table, unreadObject } from "../content.ts";
import { isOn, type ParagraphStyle, type RunStyle, type RunStyler, setting, whole } from "./docx-styles.ts";
import { beginField, beginResult, endField, type Line, takeText, write, writeTerm } from "./fields.ts";
import { wordMath } from "./maths.ts";
import { labelled, labeller } from "./numbering.ts";
import { box, inFont, symbol } from "./symbols.ts";

/** What a body refers to, which each of Word's XML formats keeps in a different place. */
export type Surroundings = {
  styleOf(properties: Element | undefined): ParagraphStyle;
  runStyleOf: RunStyler;
  note(reference: Element): Content;
  insert(id: string): Content;
  embedded(id: string): Uint8Array | undefined;
  object(id: string): Content;
  graphic(id: string): Content;
};

/** Where an element stands. `attached` holds its paragraph's text boxes, pictures and notes, which follow that. */
type Context = { line: Line; attached: Content; style: string | undefined; run: RunStyle; scale: Scale };

const PLAIN: RunStyle = { isInForce: true, font: "" };
/** Controls, pen strokes, and parts of a master document. */
const UNREADABLE = new Set(["control", "ocx", "contentPart", "subDoc"]);
const UNSHOWN = new Set(["del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "rt", "annotation"]);
const CHARACTERS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
const POINTS: Record<string, number> = { pt: 1, in: 72, cm: 28.35, mm: 2.835, px: 0.75 };

/** Reads a body as it would stand with every tracked change accepted, and without what is struck through. */
export function readBody(body: Element, surroundings: Surroundings): Content {
  const label = labeller();

  function readBlocks(container: Element): Content {
    const content: Content = [];
    const line: Line = { text: "", fields: [] };
    const attached: Content = [];
    const endLine = (prefix = "", heading = false): void => {
      const text = takeText(line);
      if (prefix || text) content.push(labelled(prefix, text, heading));
      for (const part of attached.splice(0)) content.push(part);
    };

    function visit(element: Element): void {
      if (element.name === "p") {
        const properties = child(element, "pPr");
        const mark = child(properties, "rPr");
        const context: Context = { line, attached, style: setting(properties, "pStyle"), run: PLAIN, scale: [1, 1] };
        // With its mark deleted, a paragraph runs on into the next one and takes no number.
        if (child(mark, "del") || child(mark, "moveFrom") || isAnnotated(mark, "Word.Deletion")) {
          readInline(element, context);
          return;
        }
        const { heading, list, depth } = surroundings.styleOf(properties);
        const number = label(list, depth);
        readInline(element, context);
        endLine(number, heading);
      } else if (element.name === "tbl") {
        endLine();
        content.push(readTable(element));
      } else if (element.name === "altChunk") {
        endLine();
        content.push(...surroundings.insert(element.attributes.id ?? ""));
      } else if (element.name === "r" || element.name === "oMathPara" || element.name === "oMath") {
        // Word mends a file that has these outside any paragraph, and shows them.
        readElement(element, { line, attached, style: undefined, run: PLAIN, scale: [1, 1] });
      } else shown(element).forEach(visit);
    }

    shown(container).forEach(visit);
    endLine();
    return content;
  }

  function readTable(table: Element): Table {
    const rows = descendants(table, "tr").filter((row) => !child(row, "trPr", "del"));
    return { kind: "table", rows: rows.map(readRow) };
  }

  function readRow(row: Element): Cell[] {
    let next = whole(setting(row, "trPr", "gridBefore")) ?? 0;
    return descendants(row, "tc")
      .filter((cell) => !child(cell, "tcPr", "cellDel"))
      .map((cell) => {
        const column = next;
        next += whole(setting(cell, "tcPr", "gridSpan")) || 1;
        const merge = child(cell, "tcPr", "vMerge") ?? child(cell, "tcPr", "vmerge");
        const isCovered = merge && merge.attributes.val !== "restart" && descendants(cell, "t").length === 0;
        return { column, content: isCovered ? [] : readBlocks(cell) };
      });
  }

  function readInline(parent: Element, context: Context): void {
    for (const element of shown(parent)) readElement(element, context);
  }

  function readElement(element: Element, context: Context): void {
    const { name, attributes } = element;
    const { line, run } = context;
    if (name === "r") {
      // A run in an equation has that kind's properties first.
      const properties = element.children.findLast((each) => each.name === "rPr");
      readInline(element, { ...context, run: surroundings.runStyleOf(properties, context.style) });
    } else if (name === "fldChar") readFieldMark(element, line, run);
    else if (!run.isInForce && (isWords(name) || /noteReference$/.test(name))) return;
    else if (name === "t") write(line, inFont(run.font, element.text.replace(/[\r\n]+/g, "")));
    else if (name === "instrText") write(line, line.fields.length > 0 ? inFont(run.font, element.text) : "");
    else if (name === "sym") write(line, symbol(attributes.font ?? "", Number.parseInt(attributes.char ?? "", 16)));
    else if (Object.hasOwn(CHARACTERS, name)) write(line, CHARACTERS[name] ?? "");
    else if (name === "fldSimple") {
      beginField(line);
      if (descendants(element, "t").length === 0) write(line, attributes.instr ?? "");
      beginResult(line);
      readInline(element, context);
      endField(line);
    } else {
      const attachment = attachmentOf(element);
      const term = attachment ? "" : wordMath(element, (part) => textOf(part, context));
      for (const part of attachment ?? []) context.attached.push(part);
      if (term !== undefined) writeTerm(line, term);
      else {
        context.attached.push(...picturesOf(element, context.scale));
        readInline(element, { ...context, scale: scaleInside(element, context.scale) });
      }
    }
  }

  function textOf(part: Element | undefined, context: Context): string {
    const line: Line = { text: "", fields: [] };
    if (part) readInline(part, { ...context, line });
    return takeText(line);
  }

  function attachmentOf(element: Element): Content | undefined {
    const { name, attributes } = element;
    if (name === "txbxContent") return readBlocks(element);
    if (name === "textpath") return [paragraph(attributes.string ?? "")];
    if (name === "relIds" || name === "chart") return surroundings.graphic(attributes.dm ?? attributes.id ?? "");
    if (/^(foot|end)note(Reference)?$/.test(name)) return surroundings.note(element);
    if (UNREADABLE.has(name)) return [unreadObject()];
    // The picture beside an object is only its icon or its likeness.
    const object = child(element, "OLEObject") ?? child(element, "objectEmbed") ?? child(element, "objectLink");
    return object && surroundings.object(object.attributes.id ?? "");
  }

  function picturesOf(frame: Element, scale: Scale): Content {
    const image = (child(frame, "imagedata") ?? child(frame, "fill"))?.attributes;
    const id = image?.id ?? image?.src;
    if (!id) return pictureIn(frame, scale, surroundings.embedded);
    const side = (name: string): number => {
      const [, length, unit = "px"] =
        new RegExp(`(?:^|[;\\s])${name}:\\s*([\\d.]+)(\\w+)?`).exec(frame.attributes.style ?? "") ?? [];
      return Number(length) * (POINTS[unit] ?? 1) || Infinity;
    };
    return pictureOfSize(side("width"), side("height"), () => surroundings.embedded(id));
  }

  return readBlocks(body);
}

function shown(element: Element): Element[] {
  // The alternatives repeat each other, for readers of different ages.
  if (element.name === "AlternateContent") return element.children.slice(0, 1);
  if (element.name === "sdt") settleCheckBox(element);
  return element.children.filter((each) => !UNSHOWN.has(each.name) || each.attributes.type === "Word.Insertion");
}

function isWords(name: string): boolean {
  return name === "t" || name === "instrText" || name === "sym" || Object.hasOwn(CHARACTERS, name);
}

/** A check box control may be drawn with any character, so its state is put in that character's place. */
function settleCheckBox(control: Element): void {
  const state = child(control, "sdtPr", "checkbox");
  const [run] = state ? descendants(child(control, "sdtContent"), "r") : [];
  const sign = child(run, "sym") ?? child(run, "t");
  if (!sign) return;
  sign.name = "t";
  sign.text = box(isOn(child(state, "checked"))) + sign.text.slice(1);
}

function isAnnotated(element: Element | undefined, type: string): boolean {
  return child(element, "annotation")?.attributes.type === type;
}

function readFieldMark(mark: Element, line: Line, { isInForce }: RunStyle): void {
  const type = mark.attributes.fldCharType;
  if (type === "begin") beginField(line, isInForce ? chosenIn(child(mark, "ffData")) : undefined);
  else if (type === "separate") beginResult(line);
  else endField(line);
}

function chosenIn(form: Element | undefined): string | undefined {
  const checkBox = child(form, "checkBox");
  if (checkBox) return box(isOn(child(checkBox, "checked") ?? child(checkBox, "default")));
  const list = child(form, "ddList");
  return children(list, "listEntry")[whole(setting(list, "result") ?? setting(list, "default")) ?? 0]?.attributes.val;
}
