import { pathToFileURL } from "node:url";
import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { createRequestHandler, type ServerBuild } from "@remix-run/node";
import { Hono } from "hono";
import { compress } from "hono/compress";
import type { HostContext } from "#contract/host-context.ts";
import { packagePath } from "#platform/package-files.ts";
import type { Services } from "./services.ts";

export type Host = Hono<{ Bindings: HttpBindings }>;

/** The services and the portal on one port. */
export async function createHost(
  { dispatch, platform }: Services,
  { withPortal }: { withPortal: boolean },
): Promise<Host> {
  const host: Host = new Hono();
  const addressOf = ({ incoming }: HttpBindings): string => incoming.socket.remoteAddress ?? "unknown";

  host.use(compress({ encoding: "gzip" }));
  host.all("/api/*", ({ req, env }) => dispatch(req.raw, { address: addressOf(env) }));
  if (!withPortal) return host;

  host.get("/*", async (context, next) => {
    await next();
    // A built asset's name holds its hash, so it never changes.
    if (context.req.path.startsWith("/assets/") && context.res.ok)
      context.header("cache-control", "public, max-age=31536000, immutable");
  });
  host.get("/*", serveStatic({ root: packagePath("build/client"), precompressed: true }));

  // React picks its build by this as it loads.
  process.env.NODE_ENV ??= "production";
  const build: ServerBuild = await import(pathToFileURL(packagePath("build/server/index.js")).href);
  const portal = createRequestHandler(build, "production");
  host.all("/*", ({ req, env }) => {
    const context: HostContext = {
      settings: platform.settings,
      clientAddress: addressOf(env),
      fetch: (url, init) => dispatch(new Request(url, init), "in-process"),
    };
    return portal(req.raw, { host: context });
  });
  return host;
}
