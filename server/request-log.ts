import type { MiddlewareHandler } from "hono";
import { CLIENT_HEADERS } from "#contract/common/wire.ts";
import { clientAddress, requestIdOf } from "#contract/proxies.ts";
import type { Platform } from "#platform/index.ts";
import type { HostEnv } from "./host.ts";

/** Names each request and its client, and logs its answer. The query is left out: it may hold a search or a signed link. */
export function trackRequests({ settings, log }: Platform): MiddlewareHandler<HostEnv> {
  return async (context, next) => {
    const { headers, method } = context.req.raw;
    const peer = context.env.incoming.socket.remoteAddress ?? "unknown";
    const address = clientAddress(peer, headers, settings.TRUSTED_PROXIES);
    const requestId = requestIdOf(headers);
    context.set("client", { address, requestId });
    context.env.outgoing.setHeader(CLIENT_HEADERS.requestId, requestId);

    const started = performance.now();
    await next();
    if (!settings.LOG_REQUESTS) return;
    const { status } = context.res;
    // What was not found is whatever somebody typed.
    const path = status === 404 || context.res.headers.get("location") === "/404" ? undefined : context.req.path;
    log.info("request", { requestId, address, method, path, status, ms: Math.round(performance.now() - started) });
  };
}
