/** The built portal, as the one-port host calls it. */
import { pathToFileURL } from "node:url";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { HostContext } from "#contract/host-context.ts";
import type { Connected } from "#platform/http/client.ts";
import type { KnownCallers } from "#platform/http/dispatcher.ts";
import { inProcessFetch } from "#platform/http/in-process.ts";
import { packagePath } from "#platform/package-files.ts";
import type { Services } from "./services.ts";

export type Portal = (request: Request, client: Connected) => Promise<Response>;

export async function loadPortal({ dispatch, platform }: Services): Promise<Portal> {
  // React picks its build by this as it loads.
  process.env.NODE_ENV ??= "production";
  const build: ServerBuild = await import(pathToFileURL(packagePath("build/server/index.js")).href);
  const whole = createRequestHandler(build, "production");
  // Remix converts and matches every route several times for each request, which was a sixth of a page's time. So
  // each screen has a handler that knows only the routes under its name. The browser still gets the whole manifest.
  const screens = new Set(Object.keys(build.routes).map((id) => screenOf(build, id)));
  const handlers = new Map(
    [...screens].map((name) => [name, createRequestHandler(narrowed(build, name), "production")]),
  );

  return (request, client) => {
    // A post may change its own user's rights, so each of its calls asks afresh.
    const known: KnownCallers | undefined = request.method === "GET" ? new Map() : undefined;
    const host: HostContext = {
      settings: platform.settings,
      client,
      logError: (error) => platform.log.error("page failed", error, { requestId: client.requestId }),
      fetch: inProcessFetch(dispatch, known),
    };
    const [, screen = ""] = new URL(request.url).pathname.split("/");
    return (handlers.get(screen) ?? whole)(request, { host });
  };
}

/** The first segment of a route's path, or "" for a layout, which has none. */
function screenOf(build: ServerBuild, id: string | undefined): string {
  const route = id === undefined ? undefined : build.routes[id];
  return route ? screenOf(build, route.parentId) || (route.path?.split("/")[0] ?? "") : "";
}

function narrowed(build: ServerBuild, screen: string): ServerBuild {
  const only = <Route>(routes: Record<string, Route>): Record<string, Route> =>
    Object.fromEntries(Object.entries(routes).filter(([id]) => ["", "*", screen].includes(screenOf(build, id))));
  return { ...build, routes: only(build.routes), assets: { ...build.assets, routes: only(build.assets.routes) } };
}
