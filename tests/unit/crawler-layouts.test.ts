// These sites were written by someone who had not seen the crawler.

import { buffer } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { openCrawler } from "#api/common/crawler/index.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { parseSettings } from "#contract/settings.ts";
import { readDocument } from "#formats/read/index.ts";
import { writeMht } from "#formats/write/mht.ts";
import { ON_LOOPBACK } from "../support/policy-site.ts";
import { LAYOUTS, startSite } from "../support/sites/index.ts";

async function crawlerAt(layout) {
  const site = await startSite(layout, { notices: 50, delay: 0 });
  const crawler = openCrawler(parseSettings(ON_LOOPBACK));
  onTestFinished(() => Promise.all([crawler.close(), site.close()]));
  return { site, crawler };
}

async function read({ isWebPage, page, attachments }) {
  const parts = [page, ...attachments].map(({ bytes, ...part }) => ({ ...part, content: [bytes] }));
  return readDocument(isWebPage ? await buffer(writeMht(parts)) : page.bytes);
}

/** Between them: attachments of each kind, a link straight to a file, a repeal, and faults in a page and in a file. */
const READ_WHOLE = [1, 6, 9, 11, 12];

it.each(LAYOUTS)("follows the layout %s", async (layout) => {
  const { site, crawler } = await crawlerAt(layout);
  const { entries, isWhole } = await crawler.list(site.url);
  expect(entries.map(({ address, issuedOn, isRepealed }) => [address, issuedOn, isRepealed])).toEqual(
    site.notices.map(({ url, date, repealed }) => [url, date, repealed]),
  );
  expect(isWhole).toBe(true);

  for (const truth of site.notices.filter(({ id }) => READ_WHOLE.includes(id))) {
    const entry = entries.find(({ address }) => address === truth.url);
    const found = await crawler.notice(site.url, entry);
    const { title, number, repealed: isRepealed, fileOnly, sentence, violation, attachments } = truth;
    if (!fileOnly) expect(found).toMatchObject({ title, number, isRepealed });
    const { blocks, gaps } = await read(found);
    expect(gaps).toEqual([]);
    for (const words of [sentence, violation ?? "", ...attachments.map((file) => file.sentence)])
      expect(plainText(blocks).replace(/\s/g, "")).toContain(words);

    // A site that cannot say "not modified" sends the page again, with another count of visits.
    const again = await crawler.notice(site.url, entry, { known: found.trace });
    expect(again?.trace.fingerprint).toBe(site.validator ? undefined : found.trace.fingerprint);
  }
});

it.each([
  ["scripted", "crawl.noList"],
  ["forbidden", "crawl.robots"],
])("says why it cannot follow %s", async (layout, key) => {
  const { site, crawler } = await crawlerAt(layout);
  await expect(crawler.list(site.url)).rejects.toMatchObject({ notice: { key } });
});
