import { type Cell, type Content, type Paragraph, paragraph } from "../content.ts";
import { writeNumber } from "../word/number-formats.ts";
import { type HtmlElement, parsePage } from "./html-tree.ts";

/** The bytes of a picture that was saved along with the page. Nothing is ever fetched. */
export type SavedPictures = (source: string) => Uint8Array | undefined;

const BLOCK = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure form h1 h2 h3 h4
  h5 h6 header hr li main ol p pre section summary table td th tr ul`.split(/\s+/),
);
const LIST_FORMATS = new Map(Object.entries({ a: "lowerLetter", A: "upperLetter", i: "lowerRoman", I: "upperRoman" }));
/** Banners are wide too, so a picture must be tall as well to count as a page of text. */
const LARGE_PIXELS = 400;
const MAX_SPAN = 200;

type Context = { heading: boolean; preformatted: boolean; inParagraph: boolean; inLink: boolean };

export function readHtml(html: string, saved: SavedPictures = () => undefined): Content {
  function readFlow(container: HtmlElement, outer: Context): Content {
    const content: Content = [];
    let line: Paragraph | undefined;
    let label = "";

    function write(text: string, { heading, preformatted }: Context): void {
      if (!line) {
        if (!text.trim()) return;
        line = paragraph(label, heading);
        label = "";
        content.push(line);
      }
      line.text += preformatted ? text : collapse(text);
    }

    function visit(element: HtmlElement, context: Context): void {
      const { name, attributes } = element;
      const isBlock = BLOCK.has(name) || name === "br";
      if (isBlock) line = undefined;
      if (name === "table" && !isLayout(element)) for (const part of readTable(element, context)) content.push(part);
      else if (name === "img" && mayBePage(element, context)) {
        content.push({ kind: "picture", load: () => loadPicture(attributes.src ?? "", saved) });
        line = undefined;
      } else if (name === "input") write(inputText(element), context);
      else {
        const inner: Context = {
          heading: context.heading || /^h[1-6]$/.test(name),
          preformatted: context.preformatted || name === "pre" || /white-space\s*:\s*pre/.test(attributes.style ?? ""),
          inParagraph: name === "p" || (context.inParagraph && !isBlock),
          inLink: context.inLink || name === "a",
        };
        const nextLabel = listLabels(element);
        for (const node of element.children) {
          if (typeof node === "string") write(node, inner);
          else {
            if (node.name === "li") label = nextLabel();
            visit(node, inner);
          }
        }
      }
      if (isBlock) line = undefined;
      if (name === "li") label = "";
    }

    visit({ ...container, name: "div" }, outer);
    return content;
  }

  function readTable(table: HtmlElement, context: Context): Content {
    const strays: HtmlElement["children"] = [];
    const busyUntilRow: number[] = [];
    const rows = gather(table, /^tr$/, strays).map((row, index): Cell[] => {
      let next = 0;
      return gather(row, /^t[dh]$/, strays).map((cell) => {
        while ((busyUntilRow[next] ?? 0) > index) next++;
        const column = next;
        const span = (name: string): number => Math.max(1, Math.min(MAX_SPAN, Number(cell.attributes[name]) || 1));
        for (; next < column + span("colspan"); next++) busyUntilRow[next] = index + span("rowspan");
        return { column, content: readFlow(cell, context) };
      });
    });
    // Like a browser, show before the table whatever stands in it outside any cell.
    return [...readFlow({ ...table, children: strays }, context), { kind: "table", rows }];
  }

  return readFlow(parsePage(html), { heading: false, preformatted: false, inParagraph: false, inLink: false });
}

/** A line break in the source is a space only between Western words. */
function collapse(text: string): string {
  return text.replace(/[ \t\r\n\f]+/g, (gap: string, at: number) => {
    const isWide = (index: number): boolean => text.charCodeAt(index) > 0x2000;
    return /[\r\n]/.test(gap) && (isWide(at - 1) || isWide(at + gap.length)) ? "" : " ";
  });
}

function gather(parent: HtmlElement, names: RegExp, strays: HtmlElement["children"]): HtmlElement[] {
  return parent.children.flatMap((node) => {
    if (typeof node !== "string" && names.test(node.name)) return [node];
    if (typeof node !== "string" && /^(thead|tbody|tfoot|form)$/.test(node.name)) return gather(node, names, strays);
    strays.push(node);
    return [];
  });
}

/** Older sites lay a whole page out as a table. Its sign is a cell with an article in it, or a single column. */
function isLayout(table: HtmlElement): boolean {
  const rows = gather(table, /^tr$/, []).map((row) => gather(row, /^t[dh]$/, []));
  if (rows.every((cells) => cells.length <= 1)) return true;
  return rows.filter((cells) => cells.length > 1).length < 3 && rows.flat().some((cell) => countParagraphs(cell) > 15);
}

function countParagraphs({ name, children }: HtmlElement): number {
  const own = Number(name === "p" || name === "br" || name === "div");
  return children.reduce((sum, node) => sum + (typeof node === "string" ? 0 : countParagraphs(node)), own);
}

function listLabels({ name, attributes: { start, type = "", style = "" } }: HtmlElement): () => string {
  if (name !== "ol" || /list-style[^;]*none/.test(style)) return () => "";
  let count = Number.parseInt(start ?? "", 10) || 1;
  if (/cjk-ideographic|chinese-informal/.test(style)) return () => `${writeNumber(count++, "chineseCounting")}、`;
  return () => `${writeNumber(count++, LIST_FORMATS.get(type) ?? "decimal")}. `;
}

function inputText({ attributes }: HtmlElement): string {
  if (attributes.type !== "checkbox" && attributes.type !== "radio") return "";
  return "checked" in attributes ? "☑" : "□";
}

/** Where the page gives no size, a picture set in a paragraph belongs to the article rather than to the site. */
function mayBePage({ attributes }: HtmlElement, { inParagraph, inLink }: Context): boolean {
  const sides = ["width", "height"].flatMap((side) => {
    const pixels =
      new RegExp(`(?:^|[;\\s])${side}\\s*:\\s*([\\d.]+)px`).exec(attributes.style ?? "")?.[1] ?? attributes[side];
    return /^[\d.]+(px)?$/.test(pixels ?? "") ? [Number.parseFloat(pixels ?? "")] : [];
  });
  if (sides.some((pixels) => pixels < LARGE_PIXELS)) return false;
  const isOrnament = /^(?!data:).*(icon|logo|\.gif$|\.svg$)/i.test((attributes.src ?? "").slice(0, 500));
  return sides.length === 2 || (inParagraph && !inLink && !isOrnament);
}

function loadPicture(source: string, saved: SavedPictures): Uint8Array | undefined {
  const header = /^data:[^,]{0,100};base64,/.exec(source);
  return header ? Buffer.from(source.slice(header[0].length), "base64") : saved(source);
}
