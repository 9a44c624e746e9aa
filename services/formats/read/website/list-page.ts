/** Finds the list of documents on a column's page, with no selectors: it is the largest run of like, dated links. */
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { countChinese, elementsIn, type HtmlElement, textIn } from "../text/html-tree.ts";
import { isNamedAside, type Link, openWebPage, piecesIn, tidy, titleTagOf, type WebPage } from "./links.ts";
import { dayIn, FULL_DATE, isMarkedRepealed, metadataOf, saysRepealed, withoutRepealMark } from "./metadata.ts";
import { type Paging, pagingOf } from "./paging.ts";

export type Entry = { address: string; title: string; issuedOn?: string; isRepealed?: boolean };

/** A later page is searched for the `shape` of the first, since its own list may be shorter than a box beside it. */
export type ListPlace = { number: number; shape?: string };

export type ListPage = Paging & {
  name: string;
  siteName?: string;
  entries: Entry[];
  shape?: string;
  /** It is one document, whatever it lists beside that. */
  isArticle: boolean;
  /** Its frames, and where it sends a browser. */
  leads: string[];
};

type Row = { entry: Entry; isDated: boolean; holder?: HtmlElement };
type Run = { shape: string; entries: Entry[]; score: number };

const SHORT_DATE = /^[[(（【]?((19|20)?\d\d[-/.年])?\d\d?[-/.月]\d\d?日?[\])）】]?$|^(19|20)\d\d[-/.年]\d\d?月?$/;
const DATE_IN_ADDRESS = /\/t?20\d\d[-/]?[01]\d[-/]?[0-3]\d[_/]|\/art\/20\d\d\/\d\d?\/\d\d?\//;
const SIDE_LINK =
  /^[[【(（]?(.{0,4}(解读|图解|下载|详情|全文|预览)|更多.*|.{0,4}版|[上下]一?页|[首尾末]页)[\]】)） >]*$|^[[【].{1,8}[\]】]$/;
const BOX_HEADING = /要闻|新闻|热点|热门|推荐|排行|相关|动态|最新/;
const OFFICIAL_TITLE = /关于|通[知告]|公[告示]|办法|意见|[规决]定|细则|方案|措施|条例|规[则划程]|政策|批复|指[南引]|号/;
const PAGER = /下一?页|[尾末]页|共 ?\d+ ?[页条]/;

export function readListPage(bytes: Uint8Array, address: string, { number, shape }: ListPlace): ListPage {
  const page = openWebPage(bytes, address);
  const paging = pagingOf(page, number);
  const runs = runsIn(page, Boolean(paging.next) || (paging.pageCount ?? 0) > 1);
  const [best] = runs.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score);
  const run = runs.find((each) => each.shape === shape) ?? best;
  const entries = run?.entries ?? [];
  return {
    ...paging,
    name: (page.meta("ColumnName") ?? titleTagOf(page)).slice(0, 100),
    siteName: page.meta("SiteName")?.slice(0, 100),
    entries,
    shape: run?.shape,
    isArticle: isArticle(page, entries.length),
    leads: leadsOf(page),
  };
}

function runsIn(page: WebPage, isPaged: boolean): Run[] {
  const byShape = new Map<string, Link[]>();
  for (const link of page.links) {
    const title = titleOf(link);
    if (!link.address || link.address === page.address || countChinese(title) < 4 || SIDE_LINK.test(title)) continue;
    const shape = shapeOf(link);
    const alike = byShape.get(shape) ?? [];
    alike.push(link);
    byShape.set(shape, alike);
  }
  return [...byShape].map(([shape, links]) => {
    const rows = rowsOf(links);
    const dated = rows.filter(({ isDated }) => isDated);
    // A row with no date belongs to the list if it stands among those that have one.
    const holders = new Set(dated.map(({ holder }) => holder));
    const kept = rows.filter(({ holder }) => holders.has(holder)).map(({ entry }) => entry);
    const entries = [...new Map(kept.map((entry) => [entry.address, entry])).values()];
    const isList = dated.length > 0 && dated.length * 2 >= kept.length && !links.slice(0, 1).some(isAside);
    return { shape, entries, score: isList ? entries.length * weightOf(page, isPaged, links, entries) : 0 };
  });
}

/** A box beside the page's own matter is named or headed as one, and has no pager. */
function isAside({ element, above }: Link): boolean {
  const [own = ""] = piecesIn(element);
  const isHeaded = (box: HtmlElement): boolean => {
    const [heading = "", ...next] = piecesIn(box).slice(0, 4);
    return heading.length <= 6 && BOX_HEADING.test(heading) && next.includes(own);
  };
  return above.some((box, level) => (isNamedAside(box) || (level < 4 && isHeaded(box))) && !PAGER.test(textIn(box)));
}

/**
 * A column's own list is paged, lies in its folder, or has the titles of official documents. With none of these it is
 * the site's news, on a page whose real list is in a frame or is loaded by a script.
 */
function weightOf(page: WebPage, isPaged: boolean, [first]: Link[], entries: Entry[]): number {
  const folder = new URL(".", page.address);
  const share = (test: (entry: Entry) => boolean): number => entries.filter(test).length / entries.length;
  const isInFolder = folder.pathname !== "/" && share(({ address }) => address.startsWith(folder.href)) > 0.5;
  const isOfficial = share(({ title }) => OFFICIAL_TITLE.test(title)) > 0.3;
  if (!(isPaged && entries.length > 3) && !isInFolder && !isOfficial) return 0;
  const toPager = first?.above.findIndex((each) => PAGER.test(textIn(each))) ?? -1;
  return (isInFolder ? 2 : 1) * (isOfficial ? 3 : 1) * (toPager < 0 ? 1 : 1 + 8 / (toPager + 1));
}

/** The tags above a link, and the names of the boxes among them, without what differs from one row to the next. */
function shapeOf({ above }: Link): string {
  return above
    .filter(({ name }) => !/^(b|strong|font|em|i|span|tbody)$/.test(name))
    .map(({ name, attributes }) => {
      const [first = ""] = /^(div|ul|ol|table|section)$/.test(name)
        ? (attributes.class?.trim().split(/\s+/) ?? [])
        : [];
      return `${name}.${first.replace(/\d+|odd|even|first|last/g, "")}`;
    })
    .join("<");
}

/** A link's row is all that stands around it and around no other link of its shape. */
function rowsOf(links: Link[]): Row[] {
  const addressesIn = new Map<HtmlElement, Set<string | undefined>>();
  for (const { above, address } of links)
    for (const each of above) addressesIn.set(each, (addressesIn.get(each) ?? new Set()).add(address));

  const taken = new Set<HtmlElement>();
  return links.flatMap((link) => {
    const { element, above, address = "" } = link;
    const item = above.slice(0, 4).find(({ name }) => name === "li" || name === "tr");
    const shared = above.findIndex((each) => (addressesIn.get(each)?.size ?? 0) > 1);
    const own = [element, ...above.slice(0, shared < 0 ? 2 : shared)];
    // A second link in an item, as to the document's explanation, is no entry of its own.
    const isOneItem = item && (own.includes(item) || (addressesIn.get(item)?.size === 2 && datesIn(item) === 1));
    const row = isOneItem && (shared < 0 || !own.includes(item)) ? item : (own.at(-1) ?? element);
    if (taken.has(row)) return [];
    taken.add(row);

    const holder = above[above.indexOf(row) + 1];
    const title = titleOf(link);
    const beside = (pieces: string[]): string[] =>
      pieces.map((piece) => piece.replace(title, "")).filter((piece) => piece.length < 80 && !title.includes(piece));
    const inRow = beside(piecesIn(row));
    const pieces = inRow.some(isDate) || !holder ? inRow : [...inRow, ...beside(piecesBeside(row, holder))];
    const entry = {
      address,
      title: withoutRepealMark(title),
      issuedOn: pieces.map(dayIn).find(Boolean) ?? splitDayIn(piecesIn(row)),
      isRepealed: isMarkedRepealed(title) || pieces.some(saysRepealed),
    };
    return [{ entry, holder, isDated: pieces.some(isDate) || DATE_IN_ADDRESS.test(address) }];
  });
}

/** In a flat list, such as a `dl`, a date stands beside its link: before it if the list opens with one, else after. */
function piecesBeside(row: HtmlElement, { children }: HtmlElement): string[] {
  const hasLink = (node: HtmlElement | string): boolean =>
    typeof node !== "string" && elementsIn(node).some(({ name }) => name === "a");
  const at = children.indexOf(row);
  const isDateFirst = children.slice(0, children.findIndex(hasLink)).flatMap(piecesIn).some(isDate);
  const near = isDateFirst ? children.slice(Math.max(0, at - 6), at).reverse() : children.slice(at + 1, at + 7);
  const end = near.findIndex(hasLink);
  return near.slice(0, end < 0 ? undefined : end).flatMap(piecesIn);
}

/** A calendar leaf shows the day by itself, beside the year and month. */
function splitDayIn(pieces: string[]): string | undefined {
  const month = pieces.find((piece) => /^\d{4}[-/.]\d\d?$/.test(piece));
  return dayIn(`${month}-${pieces.find((piece) => /^\d\d?$/.test(piece))}`);
}

function isDate(piece: string): boolean {
  return SHORT_DATE.test(piece.trim()) || FULL_DATE.test(piece);
}

function datesIn(element: HtmlElement): number {
  return piecesIn(element).filter(isDate).length;
}

/** A link may wrap its whole row, with the date and a summary. */
function titleOf({ element }: Link): string {
  const heading = elementsIn(element).find(
    ({ name, attributes }, index) => index > 0 && (/^h\d$/.test(name) || /tit/i.test(attributes.class ?? "")),
  );
  const isOnlyDate = (piece: string): boolean => isDate(piece) && countChinese(piece) < 8;
  const shown = piecesIn(heading ?? element)
    .filter((piece) => !isOnlyDate(piece) && !/^\d\d?$/.test(piece))
    .join("");
  const given = tidy(element.attributes.title ?? "");
  const isGivenWhole = given && (shown.length < 4 || given.includes(shown.slice(1, 6)) || shown.includes(given));
  return (isGivenWhole && !isMarkedRepealed(shown) ? given : shown).replace(/^[·•▪■◆>\s]+/, "").slice(0, LONGEST_TITLE);
}

function isArticle(page: WebPage, entryCount: number): boolean {
  const { index, number, validity } = metadataOf(page);
  const prose = piecesIn(page.root).filter(
    (piece) => /[。；]/.test(piece) && !/浏览器|JavaScript|脚本|版权/i.test(piece),
  );
  const hasTable = /\d{4}/.test(index ?? "") || (/\d号/.test(number ?? "") && Boolean(validity));
  if (entryCount > 0) return prose.length > 0 && Boolean(page.meta("ArticleTitle")) && !PAGER.test(textIn(page.root));
  return Boolean(page.meta("ArticleTitle")) || hasTable || (prose.length > 1 && countChinese(prose.join("")) > 80);
}

function leadsOf(page: WebPage): string[] {
  const frames = page.elements.filter(({ name }) => /^i?frame$/.test(name)).map(({ attributes }) => attributes.src);
  const refresh = /url\s*=\s*['"]?([^'"]+)/i.exec(page.meta("refresh") ?? "")?.[1];
  const moved = /location(?:\.href\s*=|\s*=|\.replace\()\s*["']([^"']+)["']\s*[;)\n]/.exec(`${page.script}\n`)?.[1];
  // A full page has such a script for its phone version or its search box.
  return [refresh, page.links.length < 3 ? moved : undefined, ...frames].flatMap((each) => page.resolve(each) ?? []);
}
