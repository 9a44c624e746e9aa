// A small government website on a loopback port of its own, whose notices a test can change between rounds.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import iconv from "iconv-lite";
import { expect, onTestFinished } from "vitest";
import { api } from "#contract/index.ts";

export const ON_LOOPBACK = { COLLECT_ALLOWED_ADDRESSES: "127.0.0.1", COLLECT_PAUSE_MS: "0" };

export type SiteNotice = { title: string; text: string; validity?: string; annex?: string; isGone?: boolean };

/** `routes` answers a path in place of the site. `onRequest` may hold an answer back. */
export async function startSite(notices: SiteNotice[], { paging = "link", encoding = "utf8", perPage = 20 } = {}) {
  const page = (body) =>
    iconv.encode(`<html><head><title>政策文件</title></head><body>${body}</body></html>`, encoding);

  function listPage(index) {
    const listed = [...notices.entries()].filter(([, { isGone }]) => !isGone);
    const pages = Math.ceil(listed.length / perPage);
    const rows = listed
      .slice(index * perPage, (index + 1) * perPage)
      .map(([id, { title }]) => `<li><a href="./t${id}.html">${title}</a><span>2025-03-${10 + (id % 9)}</span></li>`);
    const link = index + 1 < pages ? `<a href="index_${index + 1}.html">下一页</a>` : "";
    const pager = paging === "link" ? link : `<script>createPageHTML(${pages}, ${index}, "index", "html");</script>`;
    return index < pages ? page(`<div class="list"><ul>${rows.join("")}</ul>${pager}</div>`) : undefined;
  }

  function contentAt(path) {
    const list = /^\/zcwj\/(?:index_(\d+)\.html)?$/.exec(path);
    if (list) return listPage(Number(list[1] ?? 0));
    const [, id, extension] = /^\/zcwj\/t(\d+)\.(html|txt)$/.exec(path) ?? [];
    const notice = notices[id];
    if (!notice || notice.isGone) return undefined;
    if (extension === "txt") return notice.annex && Buffer.from(notice.annex);
    const { title, text, validity = "有效", annex } = notice;
    const facts = `<tr><th>文　号</th><td>测政发〔2025〕${Number(id) + 1}号</td><th>有效性</th><td>${validity}</td></tr>`;
    const attached = annex === undefined ? "" : `<p>附件：<a href="t${id}.txt">实施细则.txt</a></p>`;
    return page(`<table>${facts}</table><h1>${title}</h1><p>${text}</p>${attached}${site.footer}`);
  }

  const site = {
    notices,
    address: "",
    footer: "",
    routes: {},
    onRequest: async (_path: string) => {},
    requests: [] as { path: string; status: number; at: number }[],
    mostAtOnce: 0,
    /** The notices and attachments that were sent whole since this was last asked. */
    takeSent: () =>
      site.requests
        .splice(0)
        .filter(({ path, status }) => status === 200 && /\/t\d/.test(path))
        .map(({ path }) => path.replace("/zcwj/", "")),
  };
  let open = 0;
  const server = createServer(async (request, response) => {
    const [path, at] = [request.url, Date.now()];
    site.mostAtOnce = Math.max(site.mostAtOnce, ++open);
    await site.onRequest(path);
    const content = contentAt(path);
    const etag = content && `"${createHash("md5").update(content).digest("hex")}"`;
    if (site.routes[path]) site.routes[path](response);
    else if (!content) response.writeHead(404).end();
    else if (request.headers["if-none-match"] === etag) response.writeHead(304).end();
    else
      response
        .writeHead(200, { etag, "content-type": path.endsWith(".txt") ? "text/plain" : "text/html" })
        .end(content);
    site.requests.push({ path, status: response.statusCode, at });
    open--;
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  site.address = `http://127.0.0.1:${server.address().port}/zcwj/`;
  return site;
}

export async function registerColumn(user, unit: string, address: string, schedule = "weekly") {
  const { id } = await user.call(api.collecting.tryColumn, { unit, address });
  await user.call(api.collecting.register, { id, schedule });
  return id;
}

export async function allNotices(user, filters = {}) {
  const found = [];
  for (let pageNum = 1; ; pageNum++) {
    const { records, total } = await user.call(api.collecting.notices, { ...filters, pageNum, pageSize: 200 });
    found.push(...records);
    if (pageNum * 200 >= total) return found;
  }
}

/** Waits until no column is being collected and every review has ended. */
export async function untilCollected(user, interval = 100) {
  const isDone = async () =>
    (await user.call(api.collecting.columns, {})).records.every(({ isBusy }) => !isBusy) &&
    (await allNotices(user)).every(({ document }) => !["queued", "analysing"].includes(document?.status));
  await expect.poll(isDone, { interval, timeout: 600_000 }).toBe(true);
}
