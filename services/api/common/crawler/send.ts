/** One request over the network, within limits on time and size, and to no private address that is not listed. */
import { get as httpGet, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { get as httpsGet } from "node:https";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { useAgent as agentFor } from "request-filtering-agent";
import { MAX_NOTICE_MEGABYTES } from "#contract/common/crawler/values.ts";
import { MEGABYTE } from "#contract/common/files/limits.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { errorCode } from "#platform/operator-error.ts";
import { packageVersion } from "#platform/package-files.ts";

export type Reply = { status: number; headers: IncomingHttpHeaders; bytes: Buffer };

/** It follows no redirect. It throws a `Refusal`, unless `signal` stopped it. */
export type Send = (url: URL, headers: Record<string, string>, signal: AbortSignal) => Promise<Reply>;

export const AGENT_NAME = "fair-review";

/** The agent checks the address that it is about to connect to, so a name cannot resolve to another after the check. */
export function overNetwork(allowIPAddressList: string[], seconds: number): Send {
  const own = { "user-agent": `${AGENT_NAME}/${packageVersion()}`, accept: "*/*", "accept-encoding": "gzip" };
  return async (url, headers, stop) => {
    stop.throwIfAborted();
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, seconds * 1000);
    stop.addEventListener("abort", end);
    const agent = agentFor(url.href, { allowIPAddressList });
    try {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const options = { agent, auth: null, headers: { ...own, ...headers }, signal: ending.signal };
        (url.protocol === "https:" ? httpsGet : httpGet)(url, options, resolve).on("error", reject);
      });
      const status = response.statusCode ?? 0;
      return { status, headers: response.headers, bytes: status === 200 ? await bodyOf(response) : Buffer.alloc(0) };
    } catch (error) {
      stop.throwIfAborted();
      if (error instanceof Refusal) throw error;
      if (ending.signal.aborted) throw new Refusal(notice("crawl.tooSlow", { seconds }));
      // The agent's refusal has no code to tell it by.
      if (/is not allowed\. Because/.test(String(error))) throw new Refusal(notice("crawl.private"));
      throw new Refusal(notice("crawl.unreachable", { reason: errorCode(error) ?? "unknown" }));
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", end);
      agent.destroy();
    }
  };
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const most = MAX_NOTICE_MEGABYTES * MEGABYTE;
  const tooLarge = (): Refusal => new Refusal(notice("crawl.tooLarge", { megabytes: MAX_NOTICE_MEGABYTES }));
  if (Number(response.headers["content-length"]) > most) throw tooLarge();
  const isPacked = response.headers["content-encoding"] === "gzip";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of isPacked ? pipeline(response, createGunzip(), () => {}) : response) {
    size += chunk.length;
    if (size > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
