/** How a page leads to the next: by a link, or by a count from which the addresses can be guessed. */
import { textIn } from "../text/html-tree.ts";
import { type Link, piecesIn, tidy, type WebPage } from "./links.ts";

/** The address of the page that follows page `n` is `before`, then `n + offset`, then `after`. */
export type Guess = { before: string; after: string; offset: number };

export type Paging = {
  next?: string;
  /** How many pages and entries the column says it has. */
  pageCount?: number;
  total?: number;
  /** It has a control for more, which only a script could work. */
  mayHaveMore: boolean;
  guesses: Guess[];
};

const NEXT = /^[[【<]?(下一?页|后一?页|next( page)?)[\]】 >›»]*$/i;
const ARROW = /^(>|›|>>|»)$/;
const MORE = /^(点击)?(加载|查看|显示)更多/;
const PAGE_PARAMETER = /^(p|pn|page|page_?(no|num|number|index)|cur(rent)?_?page)$/i;
const COUNT_NAME =
  /\b_?n?(?:count_?page|page_?count|total_?pages?|page_?total|max_?page|pages)["']?\s*[=:]\s*(?:parseInt\()?["']?(\d+)/i;
const TOTAL_NAME = /\b(?:total_?records?|record_?count|total_?count|total)["']?\s*[=:>]\s*["']?(\d+)/i;

/** `number` is the page's own, from 1. */
export function pagingOf(page: WebPage, number: number): Paging {
  const text = piecesIn(page.root).join(" ");
  const call = pagerCall(page.script);
  const stated = /共 ?(\d+) ?页/.exec(text) ?? /(?:页次|第|当前)[:： ]*\d+ ?\/ ?(\d+)/.exec(text);
  const counted = /共有? ?(\d+) ?[条篇]/.exec(text) ?? TOTAL_NAME.exec(page.script);
  const controls = page.links.filter(isNextControl).filter((link) => !isDisabled(link));
  const numbered = page.links.filter(({ text: label }) => numberIn(label) === number + 1);
  const option = page.elements.find((each) => each.name === "option" && numberIn(textIn(each)) === number + 1);
  const candidates = [
    ...[...controls, ...numbered].map(({ address }) => address),
    /[./?]/.test(option?.attributes.value ?? "") ? page.resolve(option?.attributes.value) : undefined,
    ...page.links.filter(({ text: label }) => ARROW.test(label)).map(({ address }) => address),
  ];
  const pageCount = call?.count ?? (Number((COUNT_NAME.exec(page.script) ?? stated)?.[1]) || undefined);
  const isButton = (label: string): boolean => NEXT.test(label) || MORE.test(label);
  return {
    next: candidates.find((address) => address && address !== page.address && isNear(address, page.address)),
    pageCount,
    total: Number(counted?.[1]) || undefined,
    mayHaveMore:
      [...controls, ...numbered].some(({ address }) => !address) ||
      page.links.some(({ text: label, address }) => !address && MORE.test(label)) ||
      page.elements.some(
        (each) =>
          /^(button|input)$/.test(each.name) &&
          each.attributes.disabled === undefined &&
          isButton(tidy(each.attributes.value ?? textIn(each))),
      ) ||
      /下一?页/.test(page.script),
    guesses: guessesFor(page, call),
  };
}

function isNextControl({ text, element: { attributes }, above }: Link): boolean {
  if (above[0]?.name === "nextgroup") return true;
  if ([text, attributes.title, attributes["aria-label"]].some((label) => NEXT.test(label ?? ""))) return true;
  const names = `${attributes.rel} ${attributes.class} ${above[0]?.attributes.class}`;
  return text.length < 3 && /\bnext\b/i.test(names) && above.some((each) => /pag/i.test(each.attributes.class ?? ""));
}

function isDisabled({ element, above }: Link): boolean {
  return [element, ...above.slice(0, 1)].some(
    ({ attributes }) => attributes.disabled !== undefined || /disabled/i.test(attributes.class ?? ""),
  );
}

function numberIn(label: string): number {
  return Number(/^\s*[[第]?\s*(\d+)\s*[\]页]?\s*$/.exec(label)?.[1]);
}

function isNear(address: string, own: string): boolean {
  return new URL(address).host === new URL(own).host;
}

type PagerCall = { count: number; stem?: string; extension?: string };

/** Such as `createPageHTML(12, 0, "index", "html")`, in which the first number is the count of pages. */
export function pagerCall(script: string): PagerCall | undefined {
  for (const [, values = ""] of script.matchAll(
    /\b(?:create|show|write|build|init|make)_?Pag\w*\(([^()]{1,200})\)/gi,
  )) {
    const words = values.split(",").map((value) => value.trim().replace(/^["']|["']$/g, ""));
    const count = Number(words.find((word) => /^\d+$/.test(word)));
    const at = words.findIndex((word) => /^\.?s?html?$/.test(word));
    if (count) return { count, stem: words[at - 1], extension: words[at]?.replace(".", "") };
  }
  return undefined;
}

/** Likeliest first. Some systems call the second page 1, and others 2. */
function guessesFor(page: WebPage, call: PagerCall | undefined): Guess[] {
  const url = new URL(page.address);
  const [, stem = "index", extension = "html"] = /([^/]+)\.(\w+)$/.exec(url.pathname) ?? [];
  const built = /["']([\w./?=&-]*[_=/-])["']\s*\+\s*[\w() +-]{1,30}?\s*(?:\+\s*["']([\w./=&-]*)["']|[;}\n])/g;
  const parameter = [...url.searchParams.keys()].find((name) => PAGE_PARAMETER.test(name));
  const field = page.elements.find(({ attributes }) => PAGE_PARAMETER.test(attributes.name ?? ""))?.attributes.name;
  const mark = "8675309";
  url.searchParams.set(parameter ?? field ?? "page", mark);

  const references = [
    call?.stem && `${call.stem}_${mark}.${call.extension}`,
    ...[...page.script.matchAll(built)]
      .filter(([, before = "", after = ""]) => /\.s?html?$/.test(after) || /(page\w*|[?&]p)=$/i.test(before))
      .map(([, before, after = ""]) => `${before}${mark}${after}`)
      .slice(0, 2),
    !url.pathname.match(/\.(jsp|aspx?|php|do)$/) && `${stem.replace(/_1$/, "")}_${mark}.${extension}`,
    url.href,
  ];
  const addresses = new Set(references.map((reference) => page.resolve(reference || undefined)));
  return [...addresses].flatMap((address) => {
    const [before = "", after] = address?.split(mark) ?? [];
    return after === undefined ? [] : [0, 1].map((offset) => ({ before, after, offset }));
  });
}
