/** A polite client: it keeps to one host, obeys robots.txt, and sends one request at a time with a pause between. */

import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import robotsParser from "robots-parser";
import type { Validators } from "#contract/common/crawler/values.ts";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { type InTurn, takeTurns } from "#platform/in-turn.ts";
import { AGENT_NAME, type Reply, type Send } from "./send.ts";

/** `address` is where the file was found, after any redirects. */
export type Fetched = { address: string; mediaType: string; bytes: Buffer; validators: Validators };

/** `gone` is the site's own word that there is no such page. `passing` may be over by the next try. */
type FailureKind = "gone" | "passing" | "refused";

export class FetchFailure extends Refusal {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, reason: Notice) {
    super(reason);
    this.kind = kind;
  }
}

/** The client for one registered address. Both calls throw a `FetchFailure`. */
export type Site = {
  get(address: string): Promise<Fetched>;
  getIfChanged(address: string, known: Validators): Promise<Fetched | undefined>;
};

type Robots = ReturnType<typeof robotsParser>;
type Host = { inTurn: InTurn; lastAt: number; delayMs: number };

const MOST_REDIRECTS = 5;
const LONGEST_DELAY_MS = 120_000;
const ROBOTS_KEPT_MS = 10 * 60_000;

/** A move from http to https keeps the host. Another port is another service. */
export function isSameHost(address: string, other: string): boolean {
  const url = new URL(address);
  return /^https?:$/.test(url.protocol) && url.host === new URL(other).host;
}

export function createClient(send: Send, pauseMs: number): (home: string, signal: AbortSignal) => Site {
  const hosts = new Map<string, Host>();
  const robotsByOrigin = new LRUCache<string, Robots>({ max: 200, ttl: ROBOTS_KEPT_MS });

  function hostOf({ host: name }: URL): Host {
    const host = hosts.get(name) ?? { inTurn: takeTurns(), lastAt: 0, delayMs: 0 };
    hosts.set(name, host);
    return host;
  }

  function sendInTurn(url: URL, headers: Record<string, string>, signal: AbortSignal): Promise<Reply> {
    const host = hostOf(url);
    return host.inTurn(async () => {
      const wait = host.lastAt + Math.max(pauseMs, host.delayMs) - Date.now();
      if (wait > 0) await sleep(wait, undefined, { signal });
      try {
        return await send(url, headers, signal);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const isPassing = error.notice.key === "crawl.unreachable" || error.notice.key === "crawl.tooSlow";
        throw new FetchFailure(isPassing ? "passing" : "refused", error.notice);
      } finally {
        host.lastAt = Date.now();
      }
    });
  }

  return (home, signal) => {
    async function follow(
      address: string,
      headers: Record<string, string>,
      check?: (url: URL) => Promise<void>,
    ): Promise<Reply & { url: URL }> {
      let url = new URL(address);
      for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
        if (!isSameHost(url.href, home))
          throw new FetchFailure("refused", notice("crawl.otherHost", { host: url.host || url.protocol }));
        await check?.(url);
        const reply = await sendInTurn(url, headers, signal);
        const { location } = reply.headers;
        if (![301, 302, 303, 307, 308].includes(reply.status) || !location || !URL.canParse(location, url.href))
          return { ...reply, url };
        url = new URL(location, url);
      }
      throw new FetchFailure("refused", notice("crawl.redirects"));
    }

    /** As RFC 9309 has it, a site with no such file allows everything, and one that fails to serve it allows nothing. */
    async function loadRobots(origin: string): Promise<Robots> {
      const address = `${origin}/robots.txt`;
      const reply = await follow(address, {}).catch((error: unknown) => {
        const leadsAway = error instanceof Refusal && /^crawl\.(otherHost|redirects)$/.test(error.notice.key);
        if (!leadsAway) throw error;
      });
      if (reply && isPassing(reply.status)) throw failureOf(reply.status);
      const robots = robotsParser(address, reply?.status === 200 ? reply.bytes.toString("utf8", 0, 500_000) : "");
      robotsByOrigin.set(origin, robots);
      return robots;
    }

    async function obeyRobots(url: URL): Promise<void> {
      const robots = robotsByOrigin.get(url.origin) ?? (await loadRobots(url.origin));
      hostOf(url).delayMs = Math.min(LONGEST_DELAY_MS, (robots.getCrawlDelay(AGENT_NAME) ?? 0) * 1000);
      if (robots.isDisallowed(url.href, AGENT_NAME)) throw new FetchFailure("refused", notice("crawl.robots"));
    }

    function toFetched({ status, headers, bytes, url }: Reply & { url: URL }): Fetched {
      if (status !== 200) throw failureOf(status);
      const validators = { etag: headers.etag, lastModified: headers["last-modified"] };
      return { address: url.href, mediaType: headers["content-type"] ?? "", bytes, validators };
    }

    return {
      get: async (address) => toFetched(await follow(address, {}, obeyRobots)),
      async getIfChanged(address, { etag, lastModified }) {
        const conditions = {
          ...(etag && { "if-none-match": etag }),
          ...(lastModified && { "if-modified-since": lastModified }),
        };
        const reply = await follow(address, conditions, obeyRobots);
        return reply.status === 304 && (etag || lastModified) ? undefined : toFetched(reply);
      },
    };
  };
}

function isPassing(status: number): boolean {
  return status >= 500 || status === 429 || status === 408;
}

function failureOf(status: number): FetchFailure {
  const kind = status === 404 || status === 410 ? "gone" : isPassing(status) ? "passing" : "refused";
  return new FetchFailure(kind, notice("crawl.status", { status }));
}
