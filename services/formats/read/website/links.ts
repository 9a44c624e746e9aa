/** A fetched page as the crawler sees it: its links, where each stands, and what its head says. */
import { LONGEST_ADDRESS } from "#contract/common/crawler/values.ts";
import { decodeMarkup } from "../text/encoding.ts";
import { scriptedMarkup } from "../text/html-scripts.ts";
import { elementsIn, type HtmlElement, parsePage, textIn } from "../text/html-tree.ts";

/** `above` runs from the link's parent up to the root. A link that only runs a script has no `address`. */
export type Link = { element: HtmlElement; above: HtmlElement[]; text: string; address?: string };

export type WebPage = {
  html: string;
  address: string;
  root: HtmlElement;
  elements: HtmlElement[];
  links: Link[];
  script: string;
  /** The content of a `meta` element. Government sites must carry SiteName, ColumnName, ArticleTitle and PubDate. */
  meta(name: string): string | undefined;
  resolve(reference: string | undefined): string | undefined;
};

const ASIDE_NAME =
  /(^|[\s_-])(side(bar)?|hot\w*|rank\w*|recommend\w*|tuijian|foot(er)?|nav(bar)?|menu|friend\w*|yqlj)\d*($|[\s_-])/i;

export function openWebPage(bytes: Uint8Array, address: string): WebPage {
  // Some systems send a list as XML, with the markup of each row in a section of its own.
  const html = decodeMarkup(bytes).replace(/<!\[CDATA\[|\]\]>/g, "");
  const { root, scripts } = parsePage(html);
  // Some systems keep a list, or the links to attachments, in a script that writes them out.
  for (const markup of scriptedMarkup(scripts).filter((each) => /<a\s/i.test(each)))
    root.children.push(parsePage(markup).root);
  const elements = elementsIn(root);
  const base = absolute(elements.find(({ name }) => name === "base")?.attributes.href, address) ?? address;
  const resolve = (reference: string | undefined): string | undefined => absolute(reference, base);

  const links: Link[] = [];
  function visit(element: HtmlElement, above: HtmlElement[]): void {
    const { href = "", onclick = "" } = element.attributes;
    if (element.name === "a") {
      const opened = /['"]([^'"\s]*(?:\.s?html?|\.jsp|\.aspx?|\.php|\.docx?|\.pdf|\?\w+=)[^'"\s]*)['"]/;
      const target = resolve(href) ?? resolve(opened.exec(`${href} ${onclick}`)?.[1]);
      links.push({ element, above, text: tidy(textIn(element)), address: target });
    }
    const inner = [element, ...above];
    for (const child of element.children) if (typeof child !== "string") visit(child, inner);
  }
  visit(root, []);

  function meta(wanted: string): string | undefined {
    const isWanted = ({ name, attributes }: HtmlElement): boolean =>
      name === "meta" && (attributes.name ?? attributes["http-equiv"])?.toLowerCase() === wanted.toLowerCase();
    return tidy(elements.find(isWanted)?.attributes.content ?? "") || undefined;
  }
  return { html, address, root, elements, links, script: scripts.join("\n"), meta, resolve };
}

/** Without its fragment and its session, which would make one page look like many. */
function absolute(reference: string | undefined, base: string): string | undefined {
  const text = reference?.trim().replace(/;jsessionid=[^?#]*/i, "");
  if (!text || text.startsWith("#") || !URL.canParse(text, base)) return undefined;
  const url = new URL(text, base);
  url.hash = "";
  return /^https?:$/.test(url.protocol) && url.href.length <= LONGEST_ADDRESS ? url.href : undefined;
}

export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\u200b]+/gu, " ").trim();
}

/** The pieces of text in an element, each as it stands between two tags. */
export function piecesIn(node: HtmlElement | string): string[] {
  return typeof node === "string" ? [tidy(node)].filter(Boolean) : node.children.flatMap(piecesIn);
}

/** Whether an element is named as a menu, a footer or a box beside the page's own matter. */
export function isNamedAside({ name, attributes }: HtmlElement): boolean {
  if (name === "body" || name === "html") return false;
  const names = `${attributes.class ?? ""} ${attributes.id ?? ""}`.replace(/\b(has|with|no)[_-]\S+/g, "");
  return /^(aside|nav|footer)$/.test(name) || ASIDE_NAME.test(names);
}

export function titleTagOf({ html }: WebPage): string {
  return tidy(textIn(parsePage(/<title[^>]*>([^<]{0,500})/i.exec(html)?.[1] ?? "").root));
}

export function fileNameIn(address: string): string {
  const last = new URL(address).pathname.split("/").findLast(Boolean) ?? "file";
  return tidy(last.replace(/(?:%[\da-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll("%", ""), "hex").toString()));
}
