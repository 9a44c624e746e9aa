import { expect, onTestFinished, test } from "vitest";
import { LAYOUTS, startSite } from "../../support/sites/index.ts";

async function started(layout, options = {}) {
  const site = await startSite(layout, options);
  onTestFinished(site.close);
  return site;
}

const read = async (url, charset = "utf-8") => new TextDecoder(charset).decode(await (await fetch(url)).arrayBuffer());

const NEXT_PAGE = {
  trs(html) {
    const [pages, at] = html
      .match(/createPageHTML\((\d+), (\d+)/)
      .slice(1)
      .map(Number);
    return at + 1 < pages && `index_${at + 1}.html`;
  },
  hanweb: (html) => html.match(/<nextgroup>.*?href="(.*?)"/)?.[1],
  oldTable: (html) => html.match(/href="([^"]*)">下一页/)?.[1],
  catalogue: (html) => html.match(/href="(\?[^"]*)"><span>下一页/)?.[1].replace("&amp;", "&"),
  modern: (html) => html.match(/class="next" href="(.*?)"/)?.[1],
  framed: (html) => html.match(/name="main" src="(.*?)"/)?.[1] ?? html.match(/href="([^"]*)">下页/)[1],
};

const baseOf = (html, url) => new URL(html.match(/<base href="(.*?)"/)?.[1] ?? "", url);
const linksOf = (html, url) =>
  [...html.matchAll(/href=["']?([^"'\s>]+)/g)].map(
    ([, href]) => new URL(href.replaceAll("&amp;", "&"), baseOf(html, url)).href,
  );

test.each(LAYOUTS)("the %s site serves what its ground truth says", async (layout) => {
  const site = await started(layout, { notices: 50, delay: 0 });
  const charset = layout === "oldTable" ? "gbk" : "utf-8";
  const pages = new Set([site.url]);
  const listed = [];
  for (const url of pages) {
    const html = await read(url, charset);
    listed.push(...linksOf(html, url));
    const next = NEXT_PAGE[layout](html);
    if (next) pages.add(new URL(next, baseOf(html, url)).href);
  }
  const urls = site.notices.map(({ url }) => url);
  expect(listed.filter((url) => urls.includes(url))).toEqual(urls);
  expect(new Set(site.notices.map(({ sentence }) => sentence)).size).toBe(50);

  for (const notice of site.notices.slice(-12)) {
    for (const { url, bytes } of notice.attachments) {
      expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(bytes)).toBe(true);
    }
    if (notice.fileOnly) continue;
    const html = await read(notice.url, charset);
    for (const words of [notice.title, notice.number, notice.sentence, ...notice.clutter])
      expect(html).toContain(words);
    expect(/废止|失效/.test(html)).toBe(notice.repealed);
    expect(linksOf(html, notice.url)).toEqual(expect.arrayContaining(notice.attachments.map(({ url }) => url)));
  }

  const { url, id } = site.add({ violates: true });
  const { headers } = await fetch(url);
  const conditions = {
    "if-none-match": headers.get("etag") ?? "",
    "if-modified-since": headers.get("last-modified") ?? "",
  };
  await fetch(url, { headers: conditions });
  const { sentence } = site.change(id);
  await fetch(url, { headers: conditions });
  site.repeal(id);
  expect(await read(url, charset)).toMatch(new RegExp(`(废止|失效).*${sentence}`, "s"));
  site.remove(id);
  await fetch(url);
  expect(site.requests.slice(-5).map(({ status }) => status)).toEqual([200, site.validator ? 304 : 200, 200, 200, 404]);
});

test("one site lists its notices only in JSON, and another forbids its column", async () => {
  const scripted = await started("scripted");
  const { title } = scripted.notices[0];
  expect(await read(scripted.url)).not.toContain(title);
  expect(await read(`${scripted.origin}/api/search?pageNo=1`)).toContain(title);

  const forbidden = await started("forbidden");
  const [, path] = (await read(`${forbidden.origin}/robots.txt`)).match(/Disallow: (.+)/);
  expect(forbidden.url).toContain(forbidden.origin + path);
});

test("the log shows requests that overlap, and the visit counter moves", async () => {
  const site = await started("oldTable", { delay: 300 });
  const [first, second] = await Promise.all([read(site.url), read(site.url)]);
  expect(first).not.toBe(second);
  expect(site.requests.map(({ inFlight }) => inFlight)).toEqual([1, 2]);
});
