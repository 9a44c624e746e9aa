import { notice } from "#contract/notices.ts";
import { type Cell, type Content, leavesOf, type Paragraph, paragraph, textOf } from "../content.ts";
import { joinTerms, mathMl } from "../word/maths.ts";
import { writeNumber } from "../word/number-formats.ts";
import { inFont, isSymbolFont } from "../word/symbols.ts";
import { decodeMarkup } from "./encoding.ts";
import { controlText, looksChosen } from "./html-controls.ts";
import { isNamedFurniture, pruneFurniture } from "./html-furniture.ts";
import { loadSource, pictureOf, type SavedFiles } from "./html-pictures.ts";
import { awaitsBody, scriptedMarkup, THIN_PAGE } from "./html-scripts.ts";
import { countChinese, type HtmlElement, parsePage, sidesOf, styleOf, textIn } from "./html-tree.ts";

const BLOCK = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure form h1 h2 h3 h4
  h5 h6 header hr li main ol p pre section summary table td th tr ul nav footer legend text`.split(/\s+/),
);
const LIST_FORMATS = new Map(Object.entries({ a: "lowerLetter", A: "upperLetter", i: "lowerRoman", I: "upperRoman" }));
const MAX_SPAN = 200;
const MAX_FRAME_DEPTH = 4;
/** Frames that hold a part of the site or a film. */
const SITE_FRAME =
  /\.(mp[34]|flv|wmv|svg)\b|(^|\/)[\w-]{0,12}(head(er)?|foot(er)?|top|bottom|nav|menu|weather)\d*\.\w+$/i;

type Context = {
  heading: boolean;
  preformatted: boolean;
  inLink: boolean;
  inFurniture: boolean;
  /** How many levels up a wrapper is marked as chosen. */
  chosenAbove: number;
  font: string;
};

const TOP: Context = {
  heading: false,
  preformatted: false,
  inLink: false,
  inFurniture: false,
  chosenAbove: Infinity,
  font: "",
};

/** `hasAttachments` says that the files which the page links to were saved with it. */
export function readHtml(
  html: string,
  saved: SavedFiles = () => undefined,
  depth = 0,
  hasAttachments = false,
): Content {
  const page = parsePage(html);
  const scripted = scriptedMarkup(page.scripts).map((markup) => parsePage(markup).root);
  for (const root of [page.root, ...scripted]) pruneFurniture(root);
  const shown = textIn(page.root).replace(/\s+/g, "");
  const isThin = countChinese(shown) < THIN_PAGE;
  let afterText = false;

  function readFlow(container: HtmlElement, outer: Context): Content {
    const content: Content = [];
    let line: Paragraph | undefined;
    let label = "";

    function write(text: string, { heading, preformatted, inLink, inFurniture }: Context): void {
      if (!line) {
        if (!text.trim()) return;
        line = paragraph(label, heading);
        label = "";
        content.push(line);
      }
      afterText ||= !inLink && !inFurniture;
      line.text += preformatted ? text : collapse(text);
    }

    function add(parts: Content): void {
      for (const part of parts) content.push(part);
      if (parts.length > 0) line = undefined;
    }

    function visit(element: HtmlElement, context: Context): void {
      const { name } = element;
      if (isStruck(element)) return;
      const isBlock = BLOCK.has(name) || name === "br";
      const value = controlText(element, context.chosenAbove <= 2);
      const inner = contextIn(element, context);
      if (isBlock) line = undefined;
      if (name === "table" && !isLayout(element)) add(readTable(element, inner));
      else if (value !== undefined) write(value, context);
      else if (name === "math") write(joinTerms(line?.text ?? "", readMath(element)).slice(line?.text.length), context);
      else {
        add(
          /^(i?frame|embed|object|canvas)$/.test(name)
            ? readFrame(element, inner)
            : pictureOf(element, saved, { ...inner, afterText, isThin }),
        );
        const nextLabel = listLabels(element);
        for (const node of name === "iframe" ? [] : element.children) {
          if (typeof node === "string") write(inFont(inner.font, node), inner);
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

  /** A frame is read if it was saved with the page, and is otherwise a gap, unless it is too small for an article. */
  function readFrame(frame: HtmlElement, { inFurniture }: Context): Content {
    const { src, data, srcdoc, "data-src": late } = frame.attributes;
    const source = (late ?? src ?? data ?? "").replace(/^(about|javascript):.*/s, "");
    const bytes = srcdoc === undefined ? loadSource(source, saved) : Buffer.from(srcdoc);
    const isPage = bytes && (srcdoc !== undefined || /^\s*<(?!\?xml|svg)/.test(decodeMarkup(bytes.subarray(0, 100))));
    if (bytes && isPage && depth < MAX_FRAME_DEPTH) return readHtml(decodeMarkup(bytes), saved, depth + 1);
    const [width = Infinity, height = Infinity] = sidesOf(frame);
    if (width < 200 || height < 100 || SITE_FRAME.test(source.slice(0, 500)) || (inFurniture && !isThin)) return [];
    if (!source) return isThin && frame.name !== "object" ? [missingBody()] : [];
    return [
      {
        kind: "insert",
        name: source.startsWith("data:") ? "网页框架" : source.replace(/[?#].*/, ""),
        load: () => bytes,
      },
    ];
  }

  function readTable(table: HtmlElement, context: Context): Content {
    const strays: HtmlElement["children"] = [];
    const busyUntilRow: number[] = [];
    const rows = gather(table, /^tr$/, strays)
      .filter((row) => !isStruck(row))
      .map((row, index): Cell[] => {
        let next = 0;
        return gather(row, /^t[dh]$/, strays).map((cell) => {
          while ((busyUntilRow[next] ?? 0) > index) next++;
          const column = next;
          const span = (name: string): number => Math.max(1, Math.min(MAX_SPAN, Number(cell.attributes[name]) || 1));
          for (; next < column + span("colspan"); next++) busyUntilRow[next] = index + span("rowspan");
          return { column, rows: span("rowspan"), content: readFlow(cell, context) };
        });
      });
    // Like a browser, show before the table whatever stands in it outside any cell.
    return [...readFlow({ ...table, children: strays }, context), { kind: "table", rows }];
  }

  const content = readFlow(page.root, TOP);
  // A page that a browser saved holds its scripts' output already.
  for (const root of scripted) {
    const isNew = !shown.includes(textIn(root).replace(/\s+/g, ""));
    if (isNew) for (const part of readFlow(root, TOP)) content.push(part);
  }
  const hasOtherBody = leavesOf(content).some(
    (part) => part.kind === "insert" || (part.kind === "picture" && !part.small && part.load()),
  );
  // A frame with a few words and no sentence is a menu or a row of tabs.
  const isTrim = depth > 0 && shown.length > 0 && !/[。；]/.test(shown);
  return !hasOtherBody && !isTrim && awaitsBody(html, textOf(content), hasAttachments)
    ? [...content, missingBody()]
    : content;
}

function missingBody(): Content[number] {
  return { kind: "gap", notice: notice("gap.pageBodyMissing") };
}

function contextIn(element: HtmlElement, outer: Context): Context {
  const { name, attributes } = element;
  const font = (styleOf(element, "font-family") ?? attributes.face)?.split(",")[0]?.replace(/["']/g, "").trim();
  return {
    heading: outer.heading || /^h[1-6]$/.test(name),
    preformatted:
      outer.preformatted || /^(pre|textarea)$/.test(name) || /^pre/.test(styleOf(element, "white-space") ?? ""),
    inLink: outer.inLink || (name === "a" && !/\.(jpe?g|png)$/i.test(attributes.href ?? ".png")),
    inFurniture: outer.inFurniture || isNamedFurniture(element),
    chosenAbove: looksChosen(element) ? 1 : outer.chosenAbove + 1,
    font: font === undefined ? outer.font : isSymbolFont(font) ? font : "",
  };
}

function isStruck(element: HtmlElement): boolean {
  const line = styleOf(element, "text-decoration") ?? styleOf(element, "text-decoration-line");
  return line === undefined ? /^(s|strike|del)$/.test(element.name) : line.includes("line-through");
}

function readMath(element: HtmlElement): string {
  const parts = element.children.map((node) => (typeof node === "string" ? node.trim() : readMath(node)));
  return mathMl(element.name, parts.filter(Boolean));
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
