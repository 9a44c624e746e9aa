import { controlText } from "./html-controls.ts";
import { countChinese, type HtmlElement } from "./html-tree.ts";

/**
 * A site's menus, link lists and footers. Leaving out a clause is far worse than keeping a menu, so neither an
 * element's name nor its being hidden removes any words but links and the stock phrases below.
 */

const FURNITURE_NAME = /nav|menu|foot(?!note)|crumb|share|search|sidebar|toolbar|topbar|copyright|banner|qrcode/i;
export const STOCK_PHRASE =
  /^[^，。；]{0,12}(版权[所归]|©|ICP|公网安备|网站标识码|分享到|扫一扫|欢迎您?(光临|访问)|无障碍浏览|[简繁]体版|请输入|[当您][前现]?在?的?位置|(主办|承办|协办|技术支持|地址|电话|传真|邮编|邮箱)(单位)?\s*[:：])[^。；]{0,60}$/;
const SHORTEST_CLAUSE = 5;

/** `plain` and `linked` count characters. `own` counts the Chinese outside links and stock phrases. */
type Tally = { plain: number; own: number; linked: number; links: number; substance: boolean };

export function isNamedFurniture({ name, attributes }: HtmlElement): boolean {
  if (name === "body" || name === "html") return false;
  const names = `${attributes.class ?? ""} ${attributes.id ?? ""}`;
  return name === "footer" || name === "nav" || (FURNITURE_NAME.test(names) && !/research|result|detail/i.test(names));
}

export function pruneFurniture(element: HtmlElement): Tally {
  // Pictures and frames are judged where they stand.
  const substance = /^(img|i?frame|embed|object|canvas|script)$/.test(element.name);
  const tally: Tally = { plain: 0, own: 0, linked: 0, links: 0, substance };
  const count = (text: string): void => {
    tally.plain += text.replace(/[\s|>\-[\]]/g, "").length;
    tally.own += STOCK_PHRASE.test(text.trim()) ? 0 : countChinese(text);
    tally.substance ||= /[。；]/.test(text);
  };
  const value = controlText(element);
  if (value !== undefined) {
    count(value);
    return tally;
  }
  element.children = element.children.filter((node) => {
    if (typeof node === "string") {
      count(node);
      return true;
    }
    const inner = pruneFurniture(node);
    if (isFurniture(node, inner)) return false;
    for (const key of ["plain", "own", "linked", "links"] as const) tally[key] += inner[key];
    tally.substance ||= inner.substance;
    return true;
  });
  const { href } = element.attributes;
  // A link that leads nowhere is a button, such as the title of a folded item.
  const isLink = href !== undefined && !(/^(#?$|javascript:)/i.test(href) && tally.own > 8);
  if (element.name === "a" && isLink && tally.plain < 200) {
    return { ...tally, plain: 0, own: 0, linked: tally.plain + tally.linked, links: 1 };
  }
  return { ...tally, substance: tally.substance || (element.name === "h1" && tally.plain > 0) };
}

function isFurniture(element: HtmlElement, { plain, own, linked, links, substance }: Tally): boolean {
  // A long list of links may have a title.
  const isTitle = own < 10 && links >= 5 && linked > 3 * own;
  if ((own >= SHORTEST_CLAUSE && !isTitle) || plain > 300 || substance) return false;
  if (isNamedFurniture(element) && !/^(span|b|i|em|strong|font|a|input|select|label)$/.test(element.name)) return true;
  if (element.name === "li") return links > 0 && plain < 12 && linked > plain;
  return /^(div|ul|dl|tr|td|header|aside|section)$/.test(element.name) && links > 1 && plain < 12 && linked > plain;
}
