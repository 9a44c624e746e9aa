import { Parser } from "htmlparser2";
import { damaged, unpacksTooLarge } from "../refusals.ts";

export type HtmlElement = { name: string; attributes: Record<string, string>; children: (HtmlElement | string)[] };

const UNSHOWN = new Set(
  "script style title template noscript iframe object svg canvas select button nav xml del rt rp".split(" "),
);
const FURNITURE_NAME = /nav|menu|foot(?!note)|crumb|share|search|sidebar|toolbar|topbar|copyright|banner|qrcode/i;
/** Old pages leave tags open by the thousand. Past this depth their contents become siblings. */
const KEPT_DEPTH = 200;
const MAX_DEPTH = 20_000;
const MAX_ELEMENTS = 1_500_000;

/** A page's elements, without its scripts and without the site's menus, link lists and footers. */
export function parsePage(html: string): HtmlElement {
  const root: HtmlElement = { name: "html", attributes: {}, children: [] };
  const open = [root];
  const parent = (): HtmlElement => open[Math.min(KEPT_DEPTH, open.length - 1)] ?? root;
  let elements = 0;
  let unshownDepth = 0;

  new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) throw damaged();
      if (++elements > MAX_ELEMENTS) throw unpacksTooLarge();
      const element: HtmlElement = { name, attributes, children: [] };
      if (unshownDepth > 0 || UNSHOWN.has(name)) unshownDepth++;
      else parent().children.push(element);
      open.push(element);
    },
    ontext(text) {
      if (unshownDepth > 0) return;
      const { children } = parent();
      const last = children.at(-1);
      if (typeof last === "string") children[children.length - 1] = last + text;
      else children.push(text);
    },
    onclosetag() {
      if (unshownDepth > 0) unshownDepth--;
      if (open.length > 1) open.pop();
    },
  }).end(html);

  prune(root);
  return root;
}

/** `plain` and `linked` count characters. `substance` is a sentence or a top heading outside any link. */
type Tally = { plain: number; linked: number; links: number; substance: boolean };

function prune(element: HtmlElement): Tally {
  const tally: Tally = { plain: 0, linked: 0, links: 0, substance: false };
  element.children = element.children.filter((node) => {
    if (typeof node === "string") {
      tally.plain += node.replace(/[\s|>\-[\]]/g, "").length;
      tally.substance ||= /[。；]/.test(node);
      return true;
    }
    const inner = prune(node);
    if (isFurniture(node, inner)) return false;
    tally.plain += inner.plain;
    tally.linked += inner.linked;
    tally.links += inner.links;
    tally.substance ||= inner.substance;
    return true;
  });
  if (element.name === "a" && element.attributes.href !== undefined && tally.plain < 200) {
    return { plain: 0, linked: tally.plain + tally.linked, links: 1, substance: false };
  }
  return { ...tally, substance: tally.substance || (element.name === "h1" && tally.plain > 0) };
}

/** Leaving out a clause is far worse than keeping a menu, so nothing that holds a sentence counts as furniture. */
function isFurniture({ name, attributes }: HtmlElement, { plain, linked, links, substance }: Tally): boolean {
  if (substance || name === "body" || name === "html" || plain > 300) return false;
  if ("hidden" in attributes || /display\s*:\s*none/i.test(attributes.style ?? "")) return true;
  if (name === "footer" || FURNITURE_NAME.test(`${attributes.class ?? ""} ${attributes.id ?? ""}`)) return true;
  if (name === "li") return links > 0 && plain < 12 && linked > 0 && (plain === 0 || linked > plain);
  return /^(div|ul|dl|tr|td|header|aside|section)$/.test(name) && links > 1 && plain < 12 && linked > plain;
}
