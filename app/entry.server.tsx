import { randomBytes } from "node:crypto";
import type { EntryContext, HandleDataRequestFunction, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { generalNotices } from "#contract/common/notices.ts";
import { NonceContext } from "./components/nonce.ts";
import { loadOnDemandCode } from "./islands/on-demand.ts";
import { type RequestContext, requestContext } from "./request/context.server.ts";
import { requestIdFor } from "./request/environment.server.ts";
import { problemResponse } from "./request/problem.server.ts";

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
): Promise<Response> {
  await loadOnDemandCode(() => true);
  const nonce = randomBytes(16).toString("base64");
  const page = renderToString(
    <NonceContext.Provider value={nonce}>
      <RemixServer context={context} url={request.url} nonce={nonce} />
    </NonceContext.Provider>,
  );
  headers.set("content-security-policy", contentSecurityPolicy(nonce, new URL(request.url).host));
  headers.set("x-frame-options", "DENY");
  // Not no-referrer: with that, a post without scripts sends `Origin: null` and is refused.
  headers.set("referrer-policy", "same-origin");
  keepPrivate(headers);
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(`<!DOCTYPE html>${page}`, { status, headers });
}

export const handleDataRequest: HandleDataRequestFunction = async (answer, args) => {
  const isCrash = answer.status === 500 && answer.headers.has("x-remix-error");
  const response = isCrash ? crashAsProblem(await requestContext(args)) : answer;
  keepPrivate(response.headers);
  return response;
};

/** Remix tells the browser nothing of an error. The header makes it read this as a thrown response instead. */
function crashAsProblem({ t, requestId }: RequestContext): Response {
  const response = problemResponse(500, t(generalNotices["call.failedWithId"], { requestId }));
  response.headers.set("x-remix-catch", "yes");
  return response;
}

/** A browser that went away, or that asked for something that is not there, is not the operator's problem. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || (isRouteErrorResponse(error) && error.status < 500)) return;
  if (context.host) context.host.logError(error);
  else console.error(`Request ${requestIdFor(context, request)} failed:`, error);
};

function keepPrivate(headers: Headers): void {
  headers.set("cache-control", "no-store");
  headers.set("x-content-type-options", "nosniff");
}

function contentSecurityPolicy(nonce: string, host: string): string {
  // Older browsers do not count a socket to the same host as 'self'.
  const socketSources = /^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    // Vite's development server injects its styles, and reloads over a socket of its own.
    ...(import.meta.env.DEV
      ? ["style-src 'self' 'unsafe-inline'", "connect-src 'self' ws:"]
      : [`style-src 'self' 'nonce-${nonce}'`, `connect-src 'self' ${socketSources}`]),
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}
