/** Follows a column from page to page. */
import { MAX_COLUMN_NOTICES, MAX_COLUMN_PAGES } from "#contract/common/crawler/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import type { Entry, ListPage } from "#formats/read/website/list-page.ts";
import { FetchFailure, isSameHost, type Site } from "./client.ts";
import { isWebPage } from "./notice.ts";
import type { Parser } from "./parser.ts";

export type Listing = Pick<ListPage, "name" | "siteName" | "pageCount"> & {
  entries: Entry[];
  pagesRead: number;
  /** Every page was read, so a notice that is not among `entries` is no longer listed. */
  isWhole: boolean;
  /** What was not followed, and why. */
  remarks: Notice[];
};

/** It has at least one entry. A column that cannot be followed throws a `Refusal`, and so never looks empty. */
export async function listColumn(site: Site, parser: Parser, home: string, mostPages?: number): Promise<Listing> {
  const first = await findList(site, parser, home);
  const found = new Map(first.entries.map((entry) => [entry.address, entry]));
  let guesses = first.guesses;
  let [page, pagesRead] = [first, 1];
  let shortfall: Notice | undefined;

  /** A site may answer any page number with a page that was read already, so only one with new entries counts. */
  async function tryPage(address: string): Promise<ListPage | undefined> {
    const next = await parser.list(await site.get(address), { number: pagesRead + 1, shape: first.shape });
    return next.entries.some((entry) => !found.has(entry.address)) ? next : undefined;
  }

  async function nextPage(): Promise<ListPage | undefined> {
    if (page.next) return tryPage(page.next);
    for (const guess of guesses) {
      const next = await tryPage(`${guess.before}${pagesRead + guess.offset}${guess.after}`).catch((error: unknown) => {
        if (!(error instanceof FetchFailure) || error.kind === "passing") throw error;
      });
      if (!next) continue;
      guesses = [guess];
      return next;
    }
    return undefined;
  }

  const hasMore = (): boolean =>
    Boolean(page.next) || (first.pageCount ? pagesRead < first.pageCount : page.mayHaveMore);
  while (hasMore() && pagesRead !== mostPages) {
    if (pagesRead >= MAX_COLUMN_PAGES || found.size >= MAX_COLUMN_NOTICES) {
      shortfall = notice("crawl.pastLimit", { pages: MAX_COLUMN_PAGES, notices: MAX_COLUMN_NOTICES });
      break;
    }
    try {
      const next = await nextPage();
      // With no count to go by, a last page often keeps its button for the next.
      const isEnd = first.pageCount ? pagesRead >= first.pageCount : pagesRead > 1;
      if (!next && !isEnd) shortfall = notice("crawl.pagesUnfollowed", { page: pagesRead + 1 });
      if (!next) break;
      [page, pagesRead] = [next, pagesRead + 1];
      for (const entry of page.entries) if (!found.has(entry.address)) found.set(entry.address, entry);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      shortfall = notice("crawl.pagesUnfollowed", { page: pagesRead + 1 });
      break;
    }
  }
  const isCutShort = pagesRead === mostPages && hasMore();
  if (!shortfall && !isCutShort && first.total && found.size < first.total * 0.9)
    shortfall = notice("crawl.fewerThanStated", { found: found.size, total: first.total });

  const own = [...found.values()].filter(({ address }) => isSameHost(address, home));
  if (own.length === 0) throw new Refusal(notice("crawl.allElsewhere"));
  const elsewhere = found.size - own.length;
  return {
    name: first.name,
    siteName: first.siteName,
    pageCount: first.pageCount,
    entries: own.slice(0, MAX_COLUMN_NOTICES),
    pagesRead,
    isWhole: !shortfall && !isCutShort,
    remarks: [...(shortfall ? [shortfall] : []), ...(elsewhere > 0 ? [notice("crawl.elsewhere", { elsewhere })] : [])],
  };
}

const MOST_LEADS = 4;

/** The list may stand in a frame, or on the page that this one sends a browser to. */
async function findList(site: Site, parser: Parser, home: string): Promise<ListPage> {
  const addresses = new Set([home]);
  for (const address of addresses) {
    const fetched = await site.get(address).catch((error: unknown) => {
      if (address === home || !(error instanceof Refusal)) throw error;
    });
    if (!fetched) continue;
    const page = isWebPage(fetched) ? await parser.list(fetched, { number: 1 }) : undefined;
    if (address === home && (!page || page.isArticle)) throw new Refusal(notice("crawl.isArticle"));
    if (page?.entries.length && !page.isArticle) return page;
    for (const lead of page?.leads ?? []) if (addresses.size <= MOST_LEADS) addresses.add(lead);
  }
  throw new Refusal(notice("crawl.noList"));
}
