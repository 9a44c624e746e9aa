import { Agent } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createClient } from "#api/common/crawler/client.ts";
import { overNetwork } from "#api/common/crawler/send.ts";
import { parseWebAddress } from "#contract/common/crawler/values.ts";
import { parseSettings } from "#contract/settings.ts";
import { startSite } from "../support/policy-site.ts";

const { signal } = new AbortController();
const NOTICES = [{ title: "第一号扶持办法", text: "正文。" }];

const clientOf = (home, { allowed = ["127.0.0.1"], pause = 0, seconds = 30 } = {}) =>
  createClient(overNetwork(allowed, seconds), pause)(home, signal);
const expectFailure = (call, key) => expect(call).rejects.toMatchObject({ notice: { key } });

describe("the guard", () => {
  it("keeps off a loopback server, by number or by name, unless it is listed", async () => {
    const site = await startSite(NOTICES);
    const { COLLECT_ALLOWED_ADDRESSES: allowed } = parseSettings({});
    for (const home of [site.address, site.address.replace("127.0.0.1", "localhost")])
      await expectFailure(clientOf(home, { allowed }).get(home), "crawl.private");
    expect(site.requests).toEqual([]);
    const listed = parseSettings({ COLLECT_ALLOWED_ADDRESSES: "192.0.2.1, 127.0.0.0/8" }).COLLECT_ALLOWED_ADDRESSES;
    expect((await clientOf(site.address, { allowed: listed }).get(site.address)).bytes.length).toBeGreaterThan(0);
  });

  it("lets only public addresses past its check", async () => {
    // With this in place no socket is ever opened, whatever the check says.
    const connect = vi.spyOn(Agent.prototype, "createConnection").mockImplementation(() => {
      throw Object.assign(new Error("Passed the check"), { code: "PASSED" });
    });
    onTestFinished(() => connect.mockRestore());
    const verdict = (host) =>
      overNetwork([], 5)(new URL(`http://${host}/`), {}, signal).catch(
        ({ notice }) => notice.params.reason ?? notice.key,
      );
    expect(await verdict("1.2.3.4")).toBe("PASSED");
    const hosts =
      "10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 2130706433 0x7f.1 [::1] [fe80::1] [fd00::1]";
    for (const host of [...hosts.split(" "), "[::ffff:10.0.0.1]"])
      expect(await verdict(host), host).toBe("crawl.private");
  });

  it("takes only plain web addresses", () => {
    expect(parseWebAddress(" www.a.example/zc/#x ")).toBe("http://www.a.example/zc/");
    for (const typed of ["", "政策文件", "file:///a", "ftp://a.example/", "http://u:p@a.example/", "http://a b/"])
      expect(parseWebAddress(typed), typed).toBeUndefined();
  });
});

describe("the client", () => {
  it("follows a redirect on the registered host, and none to another", async () => {
    const [site, other] = [await startSite(NOTICES), await startSite(NOTICES)];
    const leadsTo = (location) => (response) => response.writeHead(302, { location }).end();
    site.routes = { "/zcwj/a": leadsTo("t0.html"), "/zcwj/b": leadsTo(other.address), "/zcwj/c": leadsTo("c") };
    const client = clientOf(site.address);
    expect((await client.get(`${site.address}a`)).address).toBe(`${site.address}t0.html`);
    await expectFailure(client.get(`${site.address}b`), "crawl.otherHost");
    await expectFailure(client.get(other.address), "crawl.otherHost");
    await expectFailure(client.get(`${site.address}c`), "crawl.redirects");
    expect(other.requests).toEqual([]);
  });

  it("obeys robots.txt, also after a redirect, and fetches nothing while that file fails", async () => {
    const site = await startSite(NOTICES);
    site.routes["/robots.txt"] = (response) => response.writeHead(503).end();
    const client = clientOf(site.address);
    await expectFailure(client.get(site.address), "crawl.status");
    site.routes["/robots.txt"] = (response) => response.end("User-agent: fair-review\nDisallow: /zcwj/t");
    site.routes["/zcwj/a"] = (response) => response.writeHead(302, { location: "t0.html" }).end();
    await expectFailure(client.get(`${site.address}a`), "crawl.robots");
    expect(site.requests.map(({ path }) => path)).toEqual(["/robots.txt", "/robots.txt", "/zcwj/a"]);
  });

  it("sends one request at a time, with the longer of its own pause and the site's", async () => {
    for (const [pause, robots] of [
      [60, ""],
      [0, "User-agent: *\nCrawl-delay: 0.06"],
    ]) {
      const site = await startSite(NOTICES);
      site.routes["/robots.txt"] = (response) => response.end(robots);
      const client = clientOf(site.address, { pause });
      await client.get(site.address);
      await Promise.all([1, 2, 3].map(() => client.get(site.address)));
      const gaps = site.requests.slice(1).map(({ at }, index) => at - site.requests[index].at);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(55);
      expect(site.mostAtOnce).toBe(1);
    }
  });

  it("stops at its limits on size and time", async () => {
    const site = await startSite(NOTICES);
    const packed = gzipSync(Buffer.alloc(40 << 20), { level: 1 });
    site.routes["/zcwj/large"] = (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(packed);
    site.routes["/zcwj/slow"] = (response) => response.write("<html>");
    await expectFailure(clientOf(site.address).get(`${site.address}large`), "crawl.tooLarge");
    await expectFailure(clientOf(site.address, { seconds: 0.3 }).get(`${site.address}slow`), "crawl.tooSlow");
  });
});
