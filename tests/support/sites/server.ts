import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import iconv from "iconv-lite";
import { type Layout, VISITS } from "./parts.ts";

export type Resource = { type: string; body: string | Uint8Array; disposition?: string };
/** `inFlight` counts the requests that were open when this one came, itself included. */
export type LoggedRequest = { path: string; status: number; time: number; inFlight: number };

/** Serves whatever `resources` gives at the time of each request, and logs the request. */
export async function serve({ charset, validator }: Layout, resources: () => Map<string, Resource>, delay: number) {
  const requests: LoggedRequest[] = [];
  const versions = new Map<string, { hash: string; modified: number }>();
  let inFlight = 0;
  let visits = 1000;

  function versionOf(path: string, { body }: Resource) {
    const hash = createHash("sha256").update(body).digest("hex").slice(0, 16);
    const known = versions.get(path);
    if (known?.hash === hash) return known;
    // Last-Modified has whole seconds, so a change moves it on by a minute however soon it comes.
    const version = { hash, modified: (known?.modified ?? Date.UTC(2025, 0, 1)) + 60_000 };
    versions.set(path, version);
    return version;
  }

  const server = createServer(async (request, response) => {
    const path = request.url ?? "/";
    const entry = { path, status: 0, time: Date.now(), inFlight: ++inFlight };
    requests.push(entry);
    await setTimeout(delay);
    inFlight--;
    const answer = (status: number, body?: Uint8Array | string) => {
      entry.status = status;
      response.writeHead(status).end(body);
    };

    const resource = resources().get(path);
    response.setHeader("content-type", resource?.type ?? "text/html");
    if (!resource) return answer(404, "<h1>404 Not Found</h1>");
    if (resource.disposition) response.setHeader("content-disposition", resource.disposition);
    if (validator === "etag") {
      const etag = `W/"${versionOf(path, resource).hash}"`;
      response.setHeader("etag", etag);
      if (request.headers["if-none-match"] === etag) return answer(304);
    }
    if (validator === "last-modified") {
      const { modified } = versionOf(path, resource);
      response.setHeader("last-modified", new Date(modified).toUTCString());
      if (Date.parse(request.headers["if-modified-since"] ?? "") >= modified) return answer(304);
    }
    const { body } = resource;
    answer(200, typeof body === "string" ? iconv.encode(body.replaceAll(VISITS, `${++visits}`), charset) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
