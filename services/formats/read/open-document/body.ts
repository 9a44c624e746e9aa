import { embeddedObject } from "../containers/embedded-object.ts";
import { allText, child, children, type Element } from "../containers/xml.ts";
import { type Cell, type Content, pictureOfSize, type Table, unreadObject } from "../content.ts";
import { sheetTitle } from "../sheets/sheet.ts";
import { joinTerms, mathMl } from "../word/maths.ts";
import { type List, labelled, labeller } from "../word/numbering.ts";
import { box, inFont } from "../word/symbols.ts";
import { controlsById, controlText, fieldmarkText } from "./forms.ts";
import { type Look, PLAIN, type Styles } from "./styles.ts";

export type Surroundings = {
  styles: Styles;
  bytes(address: string): Uint8Array | undefined;
  /** A formula's MathML, or the content of any other document that is set into this one. */
  object(element: Element): Element | Content;
};

/** `label` gives the number of a list's item to the first paragraph that asks. */
type Context = { look: Look; list?: List; depth: number; label?: () => string };
type Line = { text: string; attached: Content };

/** Deleted text lies in `tracked-changes`. The rest are comments, settings and descriptions. */
export const UNSHOWN: ReadonlySet<string> = new Set(
  `tracked-changes annotation note-citation ruby-text number desc table-of-content-source sequence-decls variable-decls
  user-field-decls content-validations table-source script scripts`.split(/\s+/),
);
const CHARACTERS = new Map(Object.entries({ s: " ", tab: "\t", "line-break": "\n" }));
const POINTS = new Map(Object.entries({ pt: 1, in: 72, cm: 28.35, mm: 2.835, px: 0.75 }));
/** Equal neighbours in a sheet are stored once, with a count. The same words a hundred times say nothing more. */
const MAX_REPEATS = 100;

export function readBody(body: Element, { styles, bytes, object }: Surroundings): Content {
  const label = labeller();
  const controls = controlsById(body);
  const outline: List = { definition: "outline", levels: styles.levelsOf(undefined), restarts: new Map() };
  /** Each list by its id, and the latest of each style. */
  const lists = new Map<string, List>();
  let listCount = 0;

  function readBlocks(parent: Element, context: Context): Content {
    return parent.children.flatMap((element): Content => {
      const { name, attributes } = element;
      if (name === "#text" || name === "forms" || (name === "section" && attributes.display === "none")) return [];
      if (name === "p" || name === "h") return readParagraph(element, context);
      if (name === "list") return readList(element, context);
      if (name === "table") return readTable(element, context);
      if (name !== "frame" && name !== "control") return readBlocks(element, context);
      const line: Line = { text: "", attached: [] };
      readElement(element, line, context.look);
      return [labelled("", line.text), ...line.attached];
    });
  }

  function readParagraph(element: Element, context: Context): Content {
    const { "style-name": style, "outline-level": level = "1", "is-list-header": isUnnumbered } = element.attributes;
    const isHeading = element.name === "h";
    const inOutline = isHeading && isUnnumbered !== "true";
    const number = context.label?.() ?? (inOutline ? label(outline, Number(level) - 1) : "");
    const line: Line = { text: "", attached: [] };
    readInline(element, line, styles.lookOf("paragraph", style, context.look));
    return [labelled(number, line.text, isHeading), ...line.attached];
  }

  function readList(element: Element, outer: Context): Content {
    const list = outer.list ?? listFor(element);
    const depth = outer.depth + 1;
    let current = list;
    return element.children.flatMap((item) => {
      const start = item.attributes["start-value"];
      if (start) current = { ...list, restarts: new Map([[depth, Number(start)]]) };
      let isLabelled = item.name !== "list-item";
      const once = (): string => {
        const number = isLabelled ? "" : label(current, depth);
        isLabelled = true;
        return number;
      };
      return readBlocks(item, { look: outer.look, list, depth, label: once });
    });
  }

  function listFor(element: Element): List {
    const { id, "continue-list": continued, "continue-numbering": continues } = element.attributes;
    const style =
      element.attributes["style-name"] ??
      styles.listStyleOf(child(element, "list-item", "p")?.attributes["style-name"]) ??
      "";
    const earlier = lists.get(continued ?? (continues === "true" ? `style ${style}` : ""));
    const list = {
      definition: earlier?.definition ?? String(listCount++),
      levels: styles.levelsOf(style),
      restarts: new Map(),
    };
    lists.set(`style ${style}`, list);
    if (id) lists.set(id, list);
    return list;
  }

  function readTable(table: Element, { look }: Context): Content {
    const context: Context = { look, depth: -1 };
    const rows: Table["rows"] = rowsIn(table)
      .map((row) => readRow(row, context))
      .filter((cells) => cells.length > 0);
    const name = child(body, "spreadsheet") && rows.length > 0 ? (table.attributes.name ?? "") : "";
    return [
      labelled("", sheetTitle(name), true),
      { kind: "table", rows },
      ...children(table, "shapes").flatMap((shapes) => readBlocks(shapes, context)),
    ];
  }

  function readRow(row: Element, context: Context): Cell[] {
    let next = 0;
    return row.children.flatMap((cell) => {
      if (!cell.name.endsWith("table-cell")) return [];
      const [first, repeats] = [next, Number(cell.attributes["number-columns-repeated"]) || 1];
      next += repeats;
      if (!isFilled(cell)) return [];
      const look = styles.lookOf("table-cell", cell.attributes["style-name"], context.look);
      return Array.from({ length: Math.min(repeats, MAX_REPEATS) }, (_, index) => ({
        column: first + index,
        content: cell.children.length > 0 ? readBlocks(cell, { ...context, look }) : [labelled("", storedValue(cell))],
      }));
    });
  }

  function readInline(parent: Element, line: Line, look: Look): void {
    for (const element of parent.children) readElement(element, line, look);
  }

  function readElement(element: Element, line: Line, look: Look): void {
    const { name, attributes } = element;
    const write = (text: string): void => {
      if (!look.isStruck && !look.isHidden) line.text += text;
    };
    const attach = (content: Content): void => {
      for (const part of content) line.attached.push(part);
    };
    if (name === "#text") write(inFont(look.font, element.text.replace(/\s*[\r\n]\s*/g, " ")));
    else if (CHARACTERS.has(name)) write(CHARACTERS.get(name) ?? "");
    else if (name === "span") readInline(element, line, styles.lookOf("text", attributes["style-name"], look));
    else if (name === "fieldmark") write(fieldmarkText(element));
    else if (name === "content-control" && attributes.checkbox === "true") write(box(attributes.checked === "true"));
    else if (name === "control") {
      const control = controls.get(attributes.control);
      if (control) write(controlText(control));
      else attach([unreadObject()]);
    } else if (name === "frame") readFrame(element, line);
    else if (/^(p|h|list|table)$/.test(name))
      attach(readBlocks({ ...element, children: [element] }, { look: PLAIN, depth: -1 }));
    else readInline(element, line, look);
  }

  /** A frame's children are alternatives: an object comes with a picture of itself. */
  function readFrame(frame: Element, line: Line): void {
    const shown = frame.children.find(({ name }) => /^(text-box|image|object|object-ole|floating-frame)$/.test(name));
    if (!shown) return;
    const address = shown.attributes.href ?? "";
    const load = (): Uint8Array | undefined => {
      const inline = child(shown, "binary-data");
      return inline ? Buffer.from(allText(inline), "base64") : bytes(address);
    };
    const side = (name: string): number => {
      const [, length, unit = ""] = /^([\d.]+)(\w+)$/.exec(frame.attributes[name] ?? "") ?? [];
      return Number(length) * (POINTS.get(unit) ?? Infinity) || Infinity;
    };
    if (shown.name === "image") line.attached.push(...pictureOfSize(side("width"), side("height"), load));
    if (shown.name === "object-ole" || shown.name === "floating-frame")
      line.attached.push(embeddedObject(load, address));
    const inner = shown.name === "object" ? object(shown) : readBlocks(shown, { look: PLAIN, depth: -1 });
    if (Array.isArray(inner)) for (const part of inner) line.attached.push(part);
    else line.text = joinTerms(line.text, readMath(inner));
  }

  return readBlocks(body, { look: PLAIN, depth: -1 });
}

/** Some programs write a cell's value, and leave it to the reader to show it. */
export function storedValue({ attributes }: Element): string {
  return attributes["string-value"] ?? attributes["date-value"] ?? attributes.value ?? "";
}

export function isFilled(cell: Element): boolean {
  return cell.name === "table-cell" && (cell.children.length > 0 || storedValue(cell) !== "");
}

export function rowsIn(table: Element): Element[] {
  return table.children.flatMap((each) =>
    each.name === "table-row" ? [each] : /^table-.*row/.test(each.name) ? rowsIn(each) : [],
  );
}

function readMath(element: Element): string {
  if (element.name === "#text") return element.text.trim();
  return mathMl(element.name, element.children.map(readMath).filter(Boolean));
}
