/** The built portal, as the one-port host calls it. */
import { pathToFileURL } from "node:url";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { HostContext } from "#contract/host-context.ts";
import type { Connected } from "#platform/http/client.ts";
import { inProcessFetch } from "#platform/http/in-process.ts";
import { packagePath } from "#platform/package-files.ts";
import type { Services } from "./services.ts";

export type Portal = (request: Request, client: Connected) => Promise<Response>;

export async function loadPortal({ dispatch, platform }: Services): Promise<Portal> {
  // React picks its build by this as it loads.
  process.env.NODE_ENV ??= "production";
  const build: ServerBuild = await import(pathToFileURL(packagePath("build/server/index.js")).href);
  const handleRequest = createRequestHandler(build, "production");

  return (request, client) => {
    // A post may change what its later calls read, so they share nothing.
    const page = request.method === "GET" ? {} : undefined;
    const host: HostContext = {
      settings: platform.settings,
      client,
      logError: (error) => platform.log.error("page failed", error, { requestId: client.requestId }),
      fetch: inProcessFetch(dispatch, page),
    };
    return handleRequest(request, { host });
  };
}
