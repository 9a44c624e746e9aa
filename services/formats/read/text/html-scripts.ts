import { isNamedFurniture } from "./html-furniture.ts";
import { countChinese, elementsIn, type HtmlElement, parsePage, textIn } from "./html-tree.ts";

/** No script is ever run. What one would write into the page is read from its strings, or known to be missing. */

const STRING =
  /\/\*.{0,5000}?\*\/|(?<![:\\])\/\/[^\n]*|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`]*`/gs;
const MESSAGE_CALL = /(alert|confirm|msg|log|warn|error|tips?)\s*\(\s*$/i;
/** A page with fewer Chinese characters than this may be no more than a title and a covering line. */
export const THIN_PAGE = 300;
const SHORTEST_PASSAGE = 10;
const ARTICLE_NAME = /zoom|editor|article|content|detail|main|body|text|pdf|viewer|^ ?(app|root|__n[eu]xt)$/i;
const ATTACHMENT = /\.(docx?|wps|pdf|ofd|xlsx?|et|rtf|zip|rar)\s*($|[?#])/i;

/** The markup or sentences that the scripts hold, one piece for each string or chain of strings. */
export function scriptedMarkup(scripts: string[]): string[] {
  return scripts
    .flatMap((script) => (/^\s*<(?!!--)/.test(script) ? [script] : stringsIn(script)))
    .filter(
      (piece) => countChinese(piece) >= SHORTEST_PASSAGE || (countChinese(piece) > 4 && /[。；]|<\w/.test(piece)),
    );
}

function stringsIn(script: string): string[] {
  const strings: string[] = [];
  let end = 0;
  for (const { 0: literal, index } of script.matchAll(STRING)) {
    const before = script.slice(end, index);
    end = index + literal.length;
    if (literal.startsWith("/") || MESSAGE_CALL.test(before.slice(-20))) continue;
    const text = unescaped(literal.slice(1, -1));
    strings.push(before.trim() === "+" ? (strings.pop() ?? "") + text : text);
  }
  return strings;
}

function unescaped(text: string): string {
  return text
    .replace(/[\\%]u([\da-f]{4})|\\x([\da-f]{2})|\\(.)/gis, (_, wide?: string, narrow?: string, sign = "") => {
      const code = wide ?? narrow;
      return code ? String.fromCharCode(Number.parseInt(code, 16)) : /[nrt]/.test(sign) ? "\n" : sign;
    })
    .replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString());
}

/** Whether a page that gave this text shows signs that its body lies elsewhere. */
export function awaitsBody(html: string, text: string, hasAttachments: boolean): boolean {
  const prose = text.split("\n").filter((line) => /[。；，]/.test(line));
  if (countChinese(prose.join("")) >= THIN_PAGE || countChinese(text) >= 4 * THIN_PAGE) return false;
  // The signs are links and empty elements, which the reader has pruned from its own tree.
  const { root, scripts } = parsePage(html);
  const elements = elementsIn(root);
  const isAttachment = (link: HtmlElement): boolean =>
    link.name === "a" && [link.attributes.href ?? "", textIn(link)].some((name) => ATTACHMENT.test(name));
  const isThin = countChinese(text) < THIN_PAGE;
  if (!hasAttachments && (isThin || prose.length === 0) && elements.some(isAttachment)) return true;
  if (scripts.length === 0) return false;
  return (
    (isThin && !hasAttachments && !/[。；]/.test(text)) ||
    /\{\{|加载中|正在加载/.test(text) ||
    elements.some((each) => isHole(each, scripts))
  );
}

/** An empty element that is named for the article, or that a script names. */
function isHole(element: HtmlElement, scripts: string[]): boolean {
  const { id = "", class: names = "" } = element.attributes;
  if (!/^(div|td|article|section|main|p|span|i?frame)$/.test(element.name) || isNamedFurniture(element)) return false;
  const inside = elementsIn(element);
  if (textIn(element).trim() || inside.some(({ name, attributes }) => name !== "script" && attributes.src))
    return false;
  return (
    /^(article|main)$/.test(element.name) ||
    ARTICLE_NAME.test(`${names} ${id}`) ||
    (element.name === "div" && inside.some(({ name }) => name === "script")) ||
    (id !== "" && scripts.some((script) => new RegExp(`["'#]${id.replace(/\W/g, ".")}["']`).test(script)))
  );
}
