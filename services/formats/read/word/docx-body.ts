import { child, descendants, type Element } from "../containers/xml.ts";
import { type Cell, type Content, mayHoldPassage, paragraph, type Table } from "../content.ts";
import { isOn, type ParagraphStyle, setting, whole } from "./docx-styles.ts";
import { labeller } from "./numbering.ts";
import { symbol } from "./symbols.ts";

/** What a body refers to, which each of Word's XML formats keeps in a different place. */
export type Surroundings = {
  styleOf(properties: Element | undefined): ParagraphStyle;
  note(reference: Element): Element | undefined;
  embedded(id: string): Uint8Array | undefined;
  diagram(id: string): Element | undefined;
};

/** A paragraph under way. `attached` holds its text boxes, pictures and notes, which follow it. */
type Line = { text: string; attached: Content; fields: ("code" | "result")[] };

const UNSHOWN = new Set(["del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "rt", "annotation"]);
const CHARACTERS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
const POINTS: Record<string, number> = { pt: 1, in: 72, cm: 28.35, mm: 2.835, px: 0.75 };
const EMU_PER_POINT = 12700;

/** Reads a body as it would stand with every tracked change accepted. */
export function readBody(body: Element, surroundings: Surroundings): Content {
  const label = labeller();
  const notesRead = new Set<Element>();

  function readBlocks(container: Element): Content {
    const content: Content = [];
    let line: Line = { text: "", attached: [], fields: [] };
    const endLine = (prefix = "", heading = false): void => {
      if (prefix || line.text) content.push(paragraph(prefix + line.text.trimStart(), heading));
      for (const part of line.attached) content.push(part);
      line = { text: "", attached: [], fields: [] };
    };

    function visit(element: Element): void {
      if (element.name === "p") {
        const properties = child(element, "pPr");
        const mark = child(properties, "rPr");
        // With its mark deleted, a paragraph runs on into the next one and takes no number.
        if (child(mark, "del") || child(mark, "moveFrom") || isAnnotated(mark, "Word.Deletion")) {
          readInline(element, line);
          return;
        }
        const { heading, list, depth } = surroundings.styleOf(properties);
        const number = label(list, depth);
        readInline(element, line);
        endLine(number, heading);
      } else if (element.name === "tbl") {
        endLine();
        content.push(readTable(element));
      } else if (element.name === "altChunk") {
        endLine();
        content.push({
          kind: "insert",
          name: "插入的文档",
          load: () => surroundings.embedded(element.attributes.id ?? ""),
        });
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

  function readInline(parent: Element, line: Line): void {
    const write = (text: string): void => {
      if (!line.fields.includes("code")) line.text += text;
    };
    const attach = (content: Content): void => {
      for (const part of content) line.attached.push(part);
    };

    for (const element of shown(parent)) {
      const { name, attributes } = element;
      if (name === "t") write(element.text.replace(/[\r\n]+/g, ""));
      else if (Object.hasOwn(CHARACTERS, name)) write(CHARACTERS[name] ?? "");
      else if (name === "sym") write(symbol(attributes.font ?? "", Number.parseInt(attributes.char ?? "", 16)));
      else if (name === "fldChar") readFieldMark(element, line);
      else if (name === "txbxContent") attach(readBlocks(element));
      else if (name === "textpath") attach([paragraph(attributes.string ?? "")]);
      else if (name === "relIds") attach(readDiagram(surroundings.diagram(attributes.dm ?? "")));
      else if (/^(foot|end)note(Reference)?$/.test(name)) attach(readNote(element));
      else {
        const id = largePicture(element);
        if (id !== undefined) attach([{ kind: "picture", load: () => surroundings.embedded(id) }]);
        readInline(element, line);
      }
    }
  }

  function readNote(reference: Element): Content {
    const note = surroundings.note(reference);
    if (!note || notesRead.has(note)) return [];
    notesRead.add(note);
    return readBlocks(note);
  }

  return readBlocks(body);
}

function shown(element: Element): Element[] {
  // The alternatives repeat each other, for readers of different ages.
  if (element.name === "AlternateContent") return element.children.slice(0, 1);
  return element.children.filter((each) => {
    if (each.name === "r") return !isOn(child(each, "rPr", "vanish"));
    return !UNSHOWN.has(each.name) || each.attributes.type === "Word.Insertion";
  });
}

function isAnnotated(element: Element | undefined, type: string): boolean {
  return child(element, "annotation")?.attributes.type === type;
}

function readFieldMark(mark: Element, line: Line): void {
  const box = child(mark, "ffData", "checkBox");
  if (box) line.text += isOn(child(box, "checked") ?? child(box, "default")) ? "☑" : "□";
  const type = mark.attributes.fldCharType;
  if (type !== "begin") line.fields.pop();
  if (type !== "end") line.fields.push(type === "begin" ? "code" : "result");
}

function readDiagram(data: Element | undefined): Content {
  return descendants(data, "p").map((each) =>
    paragraph(
      descendants(each, "t")
        .map(({ text }) => text)
        .join(""),
    ),
  );
}

/** The id of the picture that an element frames, if it is shown large enough to hold a passage. */
function largePicture(frame: Element): string | undefined {
  if (frame.name === "pic") {
    const { cx, cy } = child(frame, "spPr", "xfrm", "ext")?.attributes ?? {};
    const isLarge = !cx || !cy || mayHoldPassage(Number(cx) / EMU_PER_POINT, Number(cy) / EMU_PER_POINT);
    return isLarge ? (child(frame, "blipFill", "blip")?.attributes.embed ?? "") : undefined;
  }
  const image = child(frame, "imagedata")?.attributes;
  const id = image?.id ?? image?.src;
  if (!id) return undefined;
  const side = (name: string): number => {
    const [, length, unit = "px"] =
      new RegExp(`(?:^|[;\\s])${name}:\\s*([\\d.]+)(\\w+)?`).exec(frame.attributes.style ?? "") ?? [];
    return Number(length) * (POINTS[unit] ?? 1);
  };
  return mayHoldPassage(side("width"), side("height")) ? id : undefined;
}
